BUILD_PACKAGES += libgit2-dev
TEST_PACKAGES += openssl patch

$(eval $(call program,checkpost-differ,$(wildcard differ/*.c),-lgit2 -lseccomp -ljansson -lcrypto -lm))
