#include "../buffers.h"
#include "texture_binding.h"

// Each file has its own constant for the one binding.
static __constant__ cudaTextureObject_t lineObject;
struct Table {
  static TextureBinding<int> line;
};
void peekElsewhere(int *out);
