// static-only: it needs two devices
texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

int main() {
  float *data, *out;
  cudaMallocManaged(&data, 1024);
  cudaMallocManaged(&out, 1024);
  cudaMemset(data, 0, 1024);
  cudaBindTexture(nullptr, input, data, 1024);
  cudaSetDevice(1);
  // No bind here.
  reverse<<<1, 256>>>(out); // expect: texture-device
}
