texture<float> rows;

__global__ void scan(float *data, int width) {
  int at = threadIdx.x * width;
  float *out = data + at, total = 0;
  do {
    total += tex1Dfetch(rows, at++);
    *out++ = total;
  } while (at < (threadIdx.x + 1) * width);
}

int main() {
  float *data;
  cudaMalloc(&data, 64 * 50 * sizeof(float));
  cudaMemset(data, 0, 64 * 50 * sizeof(float));
  cudaBindTexture(0, rows, data);
  scan<<<1, 64>>>(data, 50); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
