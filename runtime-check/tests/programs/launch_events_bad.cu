// A launch's own events order the work before it, and the launch itself only for a kernel that waits.
// nvcc: -arch=sm_{arch}
// least-arch: 90
// says: "unchecked": 0
#include "view.cuh"

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

__global__ void waitAndCopy(cudaTextureObject_t in, float *out) {
  cudaGridDependencySynchronize();
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x);
}

int main() {
  float *early = zeros(64), *late = zeros(64), *out = zeros(64);
  cudaTextureObject_t ofEarly = viewOf(early, 64), ofLate = viewOf(late, 64);
  cudaStream_t first = newStream(), second = newStream();
  cudaEvent_t event;
  MUST(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  cudaLaunchAttribute begun = {cudaLaunchAttributeLaunchCompletionEvent}, trigger = {cudaLaunchAttributeProgrammaticEvent};
  begun.val.launchCompletionEvent.event = trigger.val.programmaticEvent.event = event;
  const auto produce = [&](cudaLaunchAttribute attribute) {
    MUST(cudaDeviceSynchronize());
    fill<<<1, 64, 0, first>>>(early);
    cudaLaunchConfig_t config = {1, 64, 0, first, &attribute, 1};
    MUST(cudaLaunchKernelEx(&config, fill, late) || cudaStreamWaitEvent(second, event));
  };
  produce(begun);
  smooth<<<1, 64, 0, second>>>(ofEarly, out, 64);
  smooth<<<1, 64, 0, second>>>(ofLate, out, 64); // expect: texture-stream-race
  produce(trigger);
  waitAndCopy<<<1, 64, 0, second>>>(ofLate, out);
  produce(trigger);
  smooth<<<1, 64, 0, second>>>(ofLate, out, 64); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
