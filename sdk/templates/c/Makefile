# Needs a C compiler and jansson (on Debian: apt install gcc libc6-dev libjansson-dev).
CFLAGS ?= -O2 -Wall -Wextra

check: $(wildcard *.[ch] checkpost/*.[ch])
	$(CC) -std=gnu17 -D_GNU_SOURCE -Icheckpost $(CFLAGS) -static -s -o $@ $(filter %.c,$^) -ljansson
