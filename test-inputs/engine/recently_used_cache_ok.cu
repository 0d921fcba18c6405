// static-only: a library, with no main
// A most-recently-used cache moves the hit forward by one slot. A miss builds the array without the layered flag.
#include <cuda_runtime.h>
#include <utility>

struct Stack {
  explicit Stack(int layers) : layers(layers) {
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMalloc3DArray(&array, &format, make_cudaExtent(64, 64, layers), cudaArrayLayered);
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeArray;
    resource.res.array.array = array;
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  }
  ~Stack() {
    cudaDestroyTextureObject(view);
    cudaFreeArray(array);
  }
  void load(const float *from) {
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr((void *)from, 64 * sizeof(float), 64, 64);
    copy.dstArray = array;
    copy.extent = make_cudaExtent(64, 64, layers);
    copy.kind = cudaMemcpyDeviceToDevice;
    cudaMemcpy3D(&copy);
  }
  int layers;
  cudaArray_t array;
  cudaTextureObject_t view;
};

struct Recent {
  Stack **slots;
  size_t capacity;
  Stack *take(int layers) {
    unsigned at = 0;
    for (; at < capacity; ++at)
      if (!slots[at] || slots[at]->layers == layers) break;
    if (at == capacity) {
      delete slots[--at];
      slots[at] = nullptr;
    }
    if (!slots[at]) {
      slots[at] = new Stack(layers);
    } else if (at > 0) {
      std::swap(slots[at - 1], slots[at]);
      --at;
    }
    return slots[at];
  }
};

__global__ void corner(cudaTextureObject_t stack, float *out) {
  out[threadIdx.x] = tex2DLayered<float>(stack, 0.5f, 0.5f, threadIdx.x);
}

void corners(Recent &cache, const float *images, float *out, int layers) {
  Stack *stack = cache.take(layers);
  stack->load(images);
  corner<<<1, layers>>>(stack->view, out); // expect: analysis-incomplete
}
