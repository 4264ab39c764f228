BUILD_PACKAGES += libpq-dev libmicrohttpd-dev libcurl4-openssl-dev libpcre2-dev libutf8proc-dev

include runner/console/module.mk

MIGRATIONS := $(sort $(wildcard migrations/*.sql))
RUNNER_SOURCES := $(wildcard runner/*.c runner/*/*.c registry/*.c) build/generated/migrations.c \
	build/generated/console_assets.c

$(eval $(call program,checkpost-runner,$(RUNNER_SOURCES),\
	-lmicrohttpd -lpq -lcurl -ljansson -lcrypto -lseccomp -lpcre2-8 -lutf8proc -lz -lm))

build/generated/migrations.c: $(MIGRATIONS) migrations scripts/embed-migrations
	@mkdir -p $(@D) && scripts/embed-migrations $(MIGRATIONS) >$@
TEST_PACKAGES += prometheus openssl
