BUILD_PACKAGES += libisal-dev libbz2-dev liblzma-dev libzstd-dev libutf8proc-dev libgit2-dev

$(eval $(call program,checkpost-default-checker,$(wildcard default-checker/*.c default-checker/*/*.c),\
	-lisal -lbz2 -llzma -lzstd -lutf8proc -lseccomp -ljansson -lcrypto))
