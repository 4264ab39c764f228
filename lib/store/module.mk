BUILD_PACKAGES += libcurl4-openssl-dev
TEST_PACKAGES += openssl procps rclone

# Lets the tests hold both stores to store.h without a runner.
TEST_PREREQUISITES += $(OUT)/tests/store-driver
$(OUT)/tests/store-driver: $(call objects,tests/e2e/support/store_driver.c) $(LIBRARY)
	@mkdir -p $(@D) && $(LINK) -o $@ $^ -lcurl -ljansson -lcrypto
