// The most used of the C library's names that nvcc makes visible without an
// #include. A file that needs others is parsed again with the real headers.
#pragma once

extern "C" {
void *malloc(size_t) noexcept;
void *calloc(size_t, size_t) noexcept;
void free(void *) noexcept;
void *memset(void *, int, size_t) noexcept;
void *memcpy(void *, const void *, size_t) noexcept;
int printf(const char *, ...);
int rand() noexcept;
void exit(int) noexcept __attribute__((noreturn));
void abort() noexcept __attribute__((noreturn));
}
