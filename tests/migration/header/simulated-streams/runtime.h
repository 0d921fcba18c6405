// A stand-in for the CUDA runtime that needs no GPU. Queued work runs late, and
// in any order that its streams and events allow.
#pragma once
#include <cuda_runtime.h>
#include <functional>
#include <vector>

// Ends the program, and prints the broken rule.
void require(bool holds, const char *rule);
unsigned roll(unsigned sides);

// As a kernel's stub does: pops its settings, and queues the work.
void launch(std::function<void()> kernel);
// Runs some queued work, or all.
void progress();
void finish();

const void *memoryOf(cudaTextureObject_t handle);
size_t liveObjects();
size_t liveEvents();
void resetDevice();
extern bool hasContextIds;
extern unsigned long long constants[2];
