// static-only: a library, with no main
texture<float, 2> image;
static cudaArray *pixels;

void upload(const float *host, int w, int h) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(&pixels, &format, w, h);
  cudaMemcpyToArray(pixels, 0, 0, host, w * h * sizeof(float), cudaMemcpyHostToDevice);
  image.normalized = true;
  cudaBindTextureToArray(image, pixels);
}

__global__ void copyOut(float *out, int w) { out[blockIdx.x * w + threadIdx.x] = tex2D(image, threadIdx.x, blockIdx.x); }

void download(float *out, int w, int h) {
  copyOut<<<h, w>>>(out, w); // expect: texture-sampler-mode
}
