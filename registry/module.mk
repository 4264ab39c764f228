TEST_PACKAGES += docker-registry skopeo apache2-utils openssl
