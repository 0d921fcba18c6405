// Inline PTX fills an array through a surface, whose x counts bytes.
// static-only: there is no main
texture<float, 2> image;

__global__ void clear(cudaSurfaceObject_t canvas) {
  asm volatile("sust.b.2d.b32.trap [%0, {%1, %2}], {%3};" ::"l"(canvas),
               "r"(threadIdx.x), "r"(blockIdx.x), "r"(0));
}

__global__ void sample(float *out) { out[threadIdx.x] = tex2D(image, threadIdx.x, 0); }

void run(float *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  cudaMallocArray(&resource.res.array.array, &format, 64, 64, cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t canvas;
  cudaCreateSurfaceObject(&canvas, &resource);
  clear<<<64, 64>>>(canvas); // expect: texture-extent
  cudaBindTextureToArray(image, resource.res.array.array);
  sample<<<1, 64>>>(out);
}
