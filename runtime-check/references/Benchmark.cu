// Times the same work on a reference and on an object, in alternation, and
// prints the medians. Fails if a fetch-bound kernel is over 2% slower.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

texture<float> Line;
texture<float, 2> Plane(0, cudaFilterModeLinear);

namespace {

constexpr int Side = 4096;
constexpr int Taps = 64;
constexpr double Target = 1.02;

void check(cudaError_t Code) {
  if (Code == cudaSuccess)
    return;
  std::fprintf(stderr, "references-benchmark: %s\n", cudaGetErrorString(Code));
  std::exit(2);
}

template <bool ByReference>
__global__ void sumLine(cudaTextureObject_t Object, float *Out) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  float Sum = 0;
  for (int Tap = 0; Tap < Taps; ++Tap)
    Sum += ByReference ? tex1Dfetch(Line, I + Tap)
                       : tex1Dfetch<float>(Object, I + Tap);
  Out[I] = Sum;
}

template <bool ByReference>
__global__ void sumPlane(cudaTextureObject_t Object, float *Out) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  float Sum = 0;
  for (int Tap = 0; Tap < Taps; ++Tap) {
    const float X = I % Side + Tap % 8 * 0.7F, Y = I / Side + Tap / 8 * 0.7F;
    Sum += ByReference ? tex2D(Plane, X, Y) : tex2D<float>(Object, X, Y);
  }
  Out[I] = Sum;
}

using Work = std::function<void()>;

double microseconds(const Work &Run, int Repeats) {
  const auto Start = std::chrono::steady_clock::now();
  for (int I = 0; I < Repeats; ++I)
    Run();
  check(cudaDeviceSynchronize());
  const auto End = std::chrono::steady_clock::now();
  check(cudaGetLastError());
  return std::chrono::duration<double, std::micro>(End - Start).count() /
         Repeats;
}

double median(std::vector<double> Times) {
  std::sort(Times.begin(), Times.end());
  return Times[Times.size() / 2];
}

double compare(const char *Name, int Repeats, const Work &OnReference,
               const Work &OnObject) {
  std::vector<double> Reference, Object;
  for (int Round = 0; Round < 21; ++Round) {
    Reference.push_back(microseconds(OnReference, Repeats));
    Object.push_back(microseconds(OnObject, Repeats));
  }
  const double Ratio = median(Reference) / median(Object);
  std::printf("%-24s %10.2f %10.2f %7.3f\n", Name, median(Reference),
              median(Object), Ratio);
  return Ratio;
}

cudaTextureObject_t createObject(const cudaResourceDesc &Resource,
                                 cudaTextureFilterMode Filter) {
  cudaTextureDesc Sampler = {};
  Sampler.filterMode = Filter;
  std::fill_n(Sampler.addressMode, 3, cudaAddressModeClamp);
  cudaTextureObject_t Object = 0;
  check(cudaCreateTextureObject(&Object, &Resource, &Sampler, nullptr));
  return Object;
}

} // namespace

int main() {
  cudaDeviceProp Device;
  check(cudaGetDeviceProperties(&Device, 0));
  const size_t Pitch = Side * sizeof(float), Bytes = Side * Pitch;
  float *In = nullptr, *Out = nullptr;
  check(cudaMalloc(&In, Bytes));
  check(cudaMalloc(&Out, Bytes));
  check(cudaMemset(In, 0x3f, Bytes));

  cudaResourceDesc Linear = {}, Pitched = {};
  Linear.resType = cudaResourceTypeLinear;
  Linear.res.linear = {In, Line.channelDesc, Bytes};
  Pitched.resType = cudaResourceTypePitch2D;
  Pitched.res.pitch2D = {In, Plane.channelDesc, Side, Side, Pitch};
  const auto LineObject = createObject(Linear, cudaFilterModePoint);
  const auto PlaneObject = createObject(Pitched, cudaFilterModeLinear);
  check(cudaBindTexture(nullptr, Line, In, Bytes));
  check(cudaBindTexture2D(nullptr, Plane, In, Side, Side, Pitch));

  std::printf("%s, microseconds\n%-24s %10s %10s %7s\n", Device.name, "",
              "reference", "object", "ratio");
  constexpr int Blocks = Side * Side / 256;
  const double LineRatio = compare(
      "tex1Dfetch", 10, [&] { sumLine<true><<<Blocks, 256>>>(0, Out); },
      [&] { sumLine<false><<<Blocks, 256>>>(LineObject, Out); });
  const double PlaneRatio = compare(
      "tex2D, filtered", 10, [&] { sumPlane<true><<<Blocks, 256>>>(0, Out); },
      [&] { sumPlane<false><<<Blocks, 256>>>(PlaneObject, Out); });

  const Work LaunchOnObject = [&] {
    sumLine<false><<<1, 1>>>(LineObject, Out);
  };
  compare(
      "launch", 500, [&] { sumLine<true><<<1, 1>>>(0, Out); }, LaunchOnObject);
  compare(
      "bind and launch", 500,
      [&] {
        cudaBindTexture(nullptr, Line, In, Bytes);
        sumLine<true><<<1, 1>>>(0, Out);
      },
      LaunchOnObject);
  return std::max(LineRatio, PlaneRatio) <= Target ? 0 : 1;
}
