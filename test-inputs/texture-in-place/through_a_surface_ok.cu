// Each thread reads its own texel through a surface, and writes it back.
__global__ void scale(cudaSurfaceObject_t field) {
  const int x = threadIdx.x * sizeof(float);
  surf2Dwrite(2 * surf2Dread<float>(field, x, 0), field, x, 0);
}

int main() {
  float values[32] = {1};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  cudaMallocArray(&resource.res.array.array, &format, 32, 1, cudaArraySurfaceLoadStore);
  cudaMemcpy2DToArray(resource.res.array.array, 0, 0, values, sizeof values, sizeof values, 1,
                      cudaMemcpyHostToDevice);
  cudaSurfaceObject_t field;
  cudaCreateSurfaceObject(&field, &resource);
  scale<<<1, 32>>>(field);
  return cudaDeviceSynchronize();
}
