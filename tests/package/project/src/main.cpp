#include <cuda_runtime.h>
#include <step.h>

int main() {
  float *Now, *Next;
  cudaMalloc(&Now, 4096);
  cudaMalloc(&Next, 4096);
  cudaMemset(Now, 0, 4096);
#ifdef IN_PLACE
  step(Now, Now);
#else
  step(Now, Next);
#endif
}
