// same-output: yes
#include <thrust/execution_policy.h>
#include <thrust/unique.h>
#include "view.cuh"

int main() {
  float *data = ramp(1 << 16);
  printHash(data, thrust::unique(thrust::device, data, data + (1 << 16)) - data);
}
