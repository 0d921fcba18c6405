// The launch is its own statement.
texture<float> image;

__global__ void blur(float *out) {
  out[threadIdx.x] = tex1Dfetch(image, threadIdx.x + 1);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, image, in, 4096);
  blur<<<1, 256>>>(in);
}
