// Every shape, through device functions of many kinds.
#include <cstdio>
#include <vector>

const int S = 8;
typedef unsigned char Byte;
typedef texture<float, 2> Plane;

Plane left, right(0, cudaFilterModeLinear, cudaAddressModeBorder);
texture<float, cudaTextureType2DLayered> layers;
texture<float, cudaTextureTypeCubemap> cube;
static texture<float, 2> pyramid;
texture<Byte, 2, cudaReadModeNormalizedFloat> grey;
texture<uchar4, 1, cudaReadModeNormalizedFloat> colours;
texture<float> halves;
surface<void, cudaSurfaceType2D> canvas;
namespace tables { texture<int2> doubles; }

__device__ float results[16];

template <class T, cudaTextureReadMode Mode>
__device__ float corner(const texture<T, 2, Mode> from) { return tex2D(from, 1.25f, 2.75f); }
__device__ float edge(Plane from) { return tex2D(from, 0.25f, 3.5f); }
__device__ void put(surface<void, 2> to, float value) { surf2Dwrite(value, to, 4, 2); }

__device__ float layer(int number, float x = 1.5f, float y = 2.5f);
__device__ float layer(int number, float x, float y) { return tex2DLayered(layers, x, y, number); }
__device__ float face(void) { return texCubemap(cube, 0.2f, -1, 0.4f); }
__device__ float level(float lod) { return tex2DLod(pyramid, 0.3f, 0.6f, lod); }
__device__ float level(int lod) { return level(lod + 0.25f); }
__device__ double wide(int at) {
  int2 parts = tex1Dfetch(tables::doubles, at);
  return __hiloint2double(parts.y, parts.x);
}

__global__ void paint() { put(canvas, 77); }

__global__ void sample() {
  float *out = results;
  *out++ = corner(left) + corner(grey);
  *out++ = edge(left) + edge(right);
  *out++ = layer(1) + layer(2, 3.5f);
  *out++ = face();
  *out++ = level(0) + level(1.0f);
  *out++ = (float)wide(3);
  *out++ = tex2Dgather(grey, 2.0f, 3.0f).z;
  auto green = [=](int at) { return tex1Dfetch(colours, at).y; };
  *out++ = green(5);
  *out++ = tex1Dfetch(halves, 1);
  *out++ = tex2D(left, 1.5f, 2.5f);
}

static void fill(cudaArray_t array, const void *from, size_t rowBytes, cudaExtent size) {
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr((void *)from, rowBytes, size.width, size.height);
  copy.dstArray = array;
  copy.extent = size;
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
}

template <class T> static cudaArray_t arrayOf(const T *from, int depth, unsigned flags) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaArray_t array;
  cudaMalloc3DArray(&array, &format, make_cudaExtent(S, S, depth), flags);
  fill(array, from, S * sizeof(T), make_cudaExtent(S, S, depth ? depth : 1));
  return array;
}

template <class T> static T *copyOf(const T *from, int count) {
  T *device;
  cudaMalloc(&device, count * sizeof(T));
  cudaMemcpy(device, from, count * sizeof(T), cudaMemcpyHostToDevice);
  return device;
}

int main() {
  float floats[6 * S * S];
  Byte bytes[S * S];
  for (int i = 0; i < 6 * S * S; i++) floats[i] = i * 37 % 101;
  for (int i = 0; i < S * S; i++) bytes[i] = i * 3;
  const double doubles[4] = {1, 2, 3, 4.125};
  const unsigned short bits[2] = {0x3c00, 0x4100};

  cudaArray_t plane = arrayOf(floats, 0, cudaArraySurfaceLoadStore);
  cudaBindTextureToArray(left, plane);
  cudaBindTextureToArray(&right, plane, &right.channelDesc);
  cudaBindSurfaceToArray(canvas, plane);
  cudaBindTextureToArray(layers, arrayOf(floats, 3, cudaArrayLayered));
  cudaBindTextureToArray(cube, arrayOf(floats, 6, cudaArrayCubemap));
  cudaBindTextureToArray(grey, arrayOf(bytes, 0, cudaArrayTextureGather));
  cudaBindTexture(0, colours, copyOf(bytes, S * S));
  cudaBindTexture(0, tables::doubles, copyOf(doubles, 4), sizeof doubles);
  cudaBindTexture(0, halves, copyOf(bits, 2), cudaCreateChannelDescHalf(), sizeof bits);

  cudaMipmappedArray_t mipmap;
  cudaMallocMipmappedArray(&mipmap, &pyramid.channelDesc, make_cudaExtent(S, S, 0), 2);
  for (int i = 0; i < 2; i++) {
    cudaArray_t one;
    cudaGetMipmappedArrayLevel(&one, mipmap, i);
    fill(one, floats + 64 * i, S * sizeof(float), make_cudaExtent(S >> i, S >> i, 1));
  }
  cudaBindTextureToMipmappedArray(pyramid, mipmap);
  pyramid.normalized = true;
  pyramid.mipmapFilterMode = cudaFilterModeLinear;
  pyramid.maxMipmapLevelClamp = 1;

  const int layers = 1;
  paint<<<layers, 1>>>();
  sample<<<layers, 1>>>();
  float got[10];
  cudaThreadSynchronize();
  cudaMemcpyFromSymbol(got, results, sizeof got);
  for (float each : got) printf("%a\n", each);
  return cudaGetLastError();
}
