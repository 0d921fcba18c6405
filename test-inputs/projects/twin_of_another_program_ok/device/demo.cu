void flip(float *in, float *out, int count);

int main() {
  float *image, *spare;
  cudaMalloc(&image, 1024);
  cudaMalloc(&spare, 1024);
  cudaMemset(image, 0, 1024);
  flip(image, spare, 256);
}
