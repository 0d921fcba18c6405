texture<float> angles;

__global__ void turn(float *sines, float *cosines) {
  int i = threadIdx.x;
  sincosf(tex1Dfetch(angles, 255 - i), &sines[i], &cosines[i]);
}

void run(float *data, float *out, float *spare) {
  cudaBindTexture(nullptr, angles, data, 1024);
  turn<<<1, 256>>>(out, spare);
}
