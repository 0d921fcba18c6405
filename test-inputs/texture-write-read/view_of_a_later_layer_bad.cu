// Layer 0 of the view is layer 2 of the array.
__global__ void shift(cudaSurfaceObject_t out, cudaTextureObject_t in) {
  float left = tex2DLayered<float>(in, threadIdx.x + 1, blockIdx.x, 0);
  surf2DLayeredwrite(left, out, threadIdx.x * 4, blockIdx.x, 2);
}

void run(cudaArray_t stack) {
  cudaResourceDesc resource = {};
  resource.res.array.array = stack;
  cudaTextureDesc sampler = {};
  cudaResourceViewDesc part = {cudaResViewFormatFloat1, 64, 64, 4};
  part.lastLayer = part.firstLayer = 2;
  cudaTextureObject_t in;
  cudaCreateTextureObject(&in, &resource, &sampler, &part);
  cudaSurfaceObject_t out;
  cudaCreateSurfaceObject(&out, &resource);
  shift<<<64, 64>>>(out, in); // expect: texture-write-read
}
