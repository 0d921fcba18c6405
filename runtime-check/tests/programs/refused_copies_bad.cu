// says: from row 1
// says: a pitch of only 16
// says: each slice of only 8
#include "view.cuh"

int main() {
  static float host[64 * 64];
  cudaArray_t plane = newArray({16, 16, 0});
  MUST(cudaMemcpy2DToArray(plane, 0, 0, host, 0, 64, 1, cudaMemcpyHostToDevice));
  cudaMemcpy2DToArray(plane, 0, 0, host, 256, 256, 16, cudaMemcpyDefault); // expect: texture-extent
  cudaMemcpy2DToArray(plane, 0, 1, host, 64, 64, 16, cudaMemcpyDefault); // expect: texture-extent
  cudaMemcpy2DToArray(plane, 0, 0, host, 16, 64, 16, cudaMemcpyDefault); // expect: texture-extent
  cudaMemcpy2DFromArrayAsync(host, 16, plane, 0, 0, 64, 16, cudaMemcpyDefault); // expect: texture-extent
  cudaMemcpyToArray(plane, 0, 0, host, 4096, cudaMemcpyHostToDevice); // expect: texture-extent

  cudaMemcpy3DParms copy = {};
  copy.dstArray = newArray(copy.extent = {16, 16, 16});
  copy.kind = cudaMemcpyHostToDevice;
  copy.srcPtr = {host, 16, 16, 16};
  cudaMemcpy3D(&copy); // expect: texture-extent
  copy.srcPtr = {host, 64, 16, 8};
  cudaMemcpy3D(&copy); // expect: texture-extent
  copy.srcPtr = {host, 64, 16, 16};
  MUST(cudaMemcpy3D(&copy));
}
