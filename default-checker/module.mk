BUILD_PACKAGES += libisal-dev libdeflate-dev libbz2-dev liblzma-dev libzstd-dev libutf8proc-dev libgit2-dev

$(eval $(call program,checkpost-default-checker,$(wildcard default-checker/*.c default-checker/*/*.c),\
	-lisal -ldeflate -lbz2 -llzma -lzstd -lutf8proc -lseccomp -ljansson -lcrypto))

TEST_PACKAGES += zip p7zip-full libarchive-tools default-jdk-headless git zstd openssl openssh-client gpg gpg-agent \
	putty-tools strace
BENCH_PACKAGES += unzip libarchive-tools ripgrep time
