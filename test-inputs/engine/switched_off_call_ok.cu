texture<float> cells;
bool inPlace = false;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(cells, threadIdx.x + 1); }

void shiftInPlace(float *data) {
  cudaBindTexture(0, cells, data, 512);
  shift<<<1, 64>>>(data);
}

int main() {
  float *data;
  cudaMalloc(&data, 512);
  cudaMemset(data, 0, 512);
  if (inPlace) shiftInPlace(data);
  return cudaDeviceSynchronize();
}
