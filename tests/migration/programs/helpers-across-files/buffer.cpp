#include "buffer.h"
#include <cuda_runtime.h>
#include <vector>

Buffer::Buffer(int count, int seed) : count(count) {
  std::vector<int> values(count);
  for (int i = 0; i < count; i++) values[i] = (i + 1) * seed;
  cudaMalloc((void **)&data, count * sizeof(int));
  cudaMemcpy(data, values.data(), count * sizeof(int), cudaMemcpyHostToDevice);
}

void Buffer::attach(textureReference &to) const {
  cudaBindTexture(NULL, &to, data, &to.channelDesc, count * sizeof(int));
}

void Buffer::attach(const textureReference *to) const {
  const cudaChannelFormatDesc *format = &to->channelDesc;
  cudaBindTexture(NULL, to, data, format, count * sizeof(int));
}
