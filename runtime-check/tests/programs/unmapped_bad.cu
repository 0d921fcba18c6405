// A texture may span mappings, and outlive one that is replaced.
// also-nvcc: -arch=native
// says: whose memory is not mapped
#include <cuda.h>
#include "view.cuh"

const size_t page = 2 << 20;

void map(CUdeviceptr at) {
  CUmemAllocationProp where = {CU_MEM_ALLOCATION_TYPE_PINNED};
  where.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  CUmemAccessDesc access = {where.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle memory;
  MUST(cuMemCreate(&memory, page, &where, 0) || cuMemMap(at, page, 0, memory, 0) || cuMemSetAccess(at, page, &access, 1));
}

int main() {
  float *out = zeros(64);
  CUdeviceptr base;
  MUST(cuMemAddressReserve(&base, 4 * page, 0, 0, 0));
  map(base);
  cudaTextureObject_t view = viewOf((float *)base, page / 2);
  smooth<<<1, 64>>>(view, out, 64);
  MUST(cudaDeviceSynchronize() || cuMemUnmap(base, page));
  map(base);
  map(base + page);
  smooth<<<1, 64>>>(view, out, 64);
  MUST(cudaDeviceSynchronize() || cuMemUnmap(base, 2 * page));
  smooth<<<1, 64>>>(view, out, 64); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
