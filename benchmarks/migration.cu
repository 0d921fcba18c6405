// Legacy code for benchmarks/migration, which builds it before and after the
// migration. Prints the microseconds that each piece of work takes.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

const int Side = 4096, Taps = 64;
texture<float> line;
texture<float, 2> plane(0, cudaFilterModeLinear);

__global__ void sumLine(float *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int tap = 0; tap < Taps; ++tap)
    sum += tex1Dfetch(line, i + tap);
  out[i] = sum;
}

__global__ void sumPlane(float *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int tap = 0; tap < Taps; ++tap)
    sum += tex2D(plane, i % Side + tap % 8 * 0.7f, i / Side + tap / 8 * 0.7f);
  out[i] = sum;
}

__global__ void step(float *out) {
  out[threadIdx.x] = tex1Dfetch(line, threadIdx.x + 1);
}

static void check(cudaError_t code) {
  if (code == cudaSuccess)
    return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(code));
  std::exit(2);
}

template <class Work> static void time(const char *name, int repeats, Work work) {
  std::vector<double> times;
  for (int round = 0; round < 11; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; ++i)
      work();
    check(cudaDeviceSynchronize());
    const auto taken = std::chrono::steady_clock::now() - start;
    times.push_back(std::chrono::duration<double, std::micro>(taken).count());
    check(cudaGetLastError());
  }
  std::sort(times.begin(), times.end());
  std::printf("%s\t%.3f\n", name, times[times.size() / 2] / repeats);
}

int main() {
  const size_t pitch = Side * sizeof(float), bytes = Side * pitch;
  float *in, *out;
  check(cudaMalloc(&in, bytes));
  check(cudaMalloc(&out, bytes));
  check(cudaMemset(in, 0x3f, bytes));
  check(cudaBindTexture(nullptr, line, in, bytes));
  check(cudaBindTexture2D(nullptr, plane, in, Side, Side, pitch));
  time("tex1Dfetch", 10, [&] { sumLine<<<Side * Side / 256, 256>>>(out); });
  time("tex2D, filtered", 10, [&] { sumPlane<<<Side * Side / 256, 256>>>(out); });
  time("rebind and launch", 2000, [&] {
    cudaBindTexture(nullptr, line, in, bytes);
    step<<<1, 32>>>(out);
    std::swap(in, out);
  });
}
