#include "../buffers.h"
#include "texture_binding.h"

static TextureBinding<int> line;
static __constant__ cudaTextureObject_t lineObject;

// Visible classes, which would get a warning for a hidden member.
struct Holder {
  TextureBinding<int> texture;
  SurfaceBinding<void, 2> surface;
  const TextureBindingBase *chosen;
  TypedTexture<int> handle;
};

static __global__ void peek(int *out) { *out = tex1Dfetch<int>(lineObject, 0); }
static __global__ void add(int *out, cudaTextureObject_t line) { *out += tex1Dfetch<int>(line, 0); }

static int fetchTwice(int value) {
  static Holder holder;
  int *out = upload(0);
  line.bind(0, upload(value), sizeof value);
  holder.texture.bind(0, upload(10 * value), sizeof value);
  peek<<<1, 1, 0, line.send(&lineObject, sendTextureBindings())>>>(out);
  add<<<1, 1>>>(out, holder.texture.object());
  return download(out);
}
