/* 64-bit content hashes. They stand in for the content: equal hashes count as equal things. */
#pragma once

/* Inlined, the hash of a few words takes a few instructions. */
#define XXH_INLINE_ALL

#include <stdint.h>
#include <string.h>
#include <xxhash.h>

static inline uint64_t hash_bytes(uint64_t seed, const void *data, size_t size)
{
    return XXH3_64bits_withSeed(data, size, seed);
}

static inline uint64_t hash_text(uint64_t seed, const char *text)
{
    return hash_bytes(seed, text, strlen(text));
}

static inline uint64_t hash_mix(uint64_t seed, uint64_t value)
{
    const uint64_t pair[] = {seed, value};
    return XXH3_64bits(pair, sizeof pair);
}
