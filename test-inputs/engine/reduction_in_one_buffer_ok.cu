texture<float> partial;

__global__ void fold(float *data, int half) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < half) data[i] += tex1Dfetch(partial, i + half);
}

int main(int argc, char **) {
  int n = 1024 << argc;
  float *data;
  cudaMalloc(&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaBindTexture(0, partial, data, n * sizeof(float));
  for (int half = n / 2; half > 0; half >>= 1) fold<<<(half + 127) / 128, 128>>>(data, half);
  return cudaDeviceSynchronize();
}
