// What a texture or surface reference was on the host: sampler fields and, for
// each device, a bound resource. object() gives the handle for one launch.
//
// This file is yours: use, change and distribute it with no conditions, and
// with or without this notice. It needs C++11 and CUDA 11.3 or later.
#ifndef TEXTURE_BINDING_H
#define TEXTURE_BINDING_H

// A header that includes this one may be read inside `extern "C"`.
extern "C++" {

#include <climits>
#include <cstring>
#include <cuda_runtime.h>
#include <mutex>
#include <vector>

namespace texture_binding {

template <class Texel> struct Floats {
  typedef float Type;
};
template <class Texel, cudaTextureReadMode> struct Fetched {
  typedef Texel Type;
};
template <class Texel>
struct Fetched<Texel, cudaReadModeNormalizedFloat> : Floats<Texel> {};
template <class Texel> struct Gathered;

// clang-format off
#define TEXTURE_BINDING_TEXELS(scalar, stem)                                   \
  template <> struct Floats<stem##1> { typedef float1 Type; };                 \
  template <> struct Floats<stem##2> { typedef float2 Type; };                 \
  template <> struct Floats<stem##4> { typedef float4 Type; };                 \
  template <> struct Gathered<scalar> { typedef stem##4 Type; };               \
  template <> struct Gathered<stem##1> : Gathered<scalar> {};                  \
  template <> struct Gathered<stem##2> : Gathered<scalar> {};                  \
  template <> struct Gathered<stem##4> : Gathered<scalar> {};
TEXTURE_BINDING_TEXELS(signed char, char)
TEXTURE_BINDING_TEXELS(unsigned char, uchar)
TEXTURE_BINDING_TEXELS(short, short)
TEXTURE_BINDING_TEXELS(unsigned short, ushort)
TEXTURE_BINDING_TEXELS(int, int)
TEXTURE_BINDING_TEXELS(unsigned, uint)
TEXTURE_BINDING_TEXELS(float, float)
#undef TEXTURE_BINDING_TEXELS
template <> struct Gathered<char> : Gathered<signed char> {};
// clang-format on

} // namespace texture_binding

// Handles for the places that deduce a type: overloads, templates and macros.
template <class Texel, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct TypedTexture {
  typedef typename texture_binding::Fetched<Texel, Mode>::Type Result;
  TypedTexture() = default;
  __host__ __device__ TypedTexture(cudaTextureObject_t from) : object(from) {}
  cudaTextureObject_t object;
};

template <class Texel, int Shape = cudaSurfaceType1D> struct TypedSurface {
  TypedSurface() = default;
  __host__ __device__ TypedSurface(cudaSurfaceObject_t from) : object(from) {}
  __host__ __device__ operator cudaSurfaceObject_t() const { return object; }
  cudaSurfaceObject_t object;
};

#ifdef __CUDACC__
#define TEXTURE_BINDING_FETCH(name)                                            \
  template <class Texel, int Shape, cudaTextureReadMode Mode, class... Place>  \
  __device__ __forceinline__ typename TypedTexture<Texel, Shape, Mode>::Result \
  name(TypedTexture<Texel, Shape, Mode> from, Place... place) {                \
    typedef typename TypedTexture<Texel, Shape, Mode>::Result Result;          \
    return name<Result>(from.object, place...);                                \
  }
#define TEXTURE_BINDING_FETCHES(name)                                          \
  TEXTURE_BINDING_FETCH(name)                                                  \
  TEXTURE_BINDING_FETCH(name##Lod)                                             \
  TEXTURE_BINDING_FETCH(name##Grad)
TEXTURE_BINDING_FETCH(tex1Dfetch)
TEXTURE_BINDING_FETCHES(tex1D)
TEXTURE_BINDING_FETCHES(tex2D)
TEXTURE_BINDING_FETCHES(tex3D)
TEXTURE_BINDING_FETCHES(tex1DLayered)
TEXTURE_BINDING_FETCHES(tex2DLayered)
TEXTURE_BINDING_FETCHES(texCubemap)
TEXTURE_BINDING_FETCHES(texCubemapLayered)
#undef TEXTURE_BINDING_FETCHES
#undef TEXTURE_BINDING_FETCH

template <class Texel, int Shape, cudaTextureReadMode Mode,
          class Result = typename texture_binding::Gathered<
              typename TypedTexture<Texel, Shape, Mode>::Result>::Type>
__device__
    __forceinline__ Result tex2Dgather(TypedTexture<Texel, Shape, Mode> from,
                                       float x, float y, int channel = 0) {
  return tex2Dgather<Result>(from.object, x, y, channel);
}
#endif

namespace texture_binding {

// The driver's functions, found at run time so that no library is needed.
struct Driver {
  int (*addressRange)(unsigned long long *, size_t *, unsigned long long);
  int (*contextId)(void *, unsigned long long *); // Null before driver 525.
  // Null unless a debugging tool answers to this name. It is told of each bind,
  // unbind and use, since it can't see those in CUDA's calls.
  void (*observer)(const char *event, const void *binding, const void *details,
                   unsigned long long value);

  static const Driver &get() {
    static const Driver loaded;
    return loaded;
  }

private:
  Driver() : find(nullptr) {
    void *entry = nullptr;
#if CUDART_VERSION >= 12050
    cudaGetDriverEntryPointByVersion("cuGetProcAddress", &entry, 12000, 0);
#else
    cudaGetDriverEntryPoint("cuGetProcAddress", &entry, 0);
#endif
    std::memcpy(&find, &entry, sizeof entry);
    load(addressRange, "cuMemGetAddressRange", 11030);
    load(contextId, "cuCtxGetId", 12000);
    load(observer, "textureBindingObserver", 11030);
  }
  template <class Function>
  void load(Function &into, const char *name, int version) {
    void *entry = nullptr;
#if CUDART_VERSION >= 12000
    if (find)
      find(name, &entry, version, 0, nullptr);
#else
    if (find)
      find(name, &entry, version, 0);
#endif
    std::memcpy(&into, &entry, sizeof entry);
  }
#if CUDART_VERSION >= 12000
  int (*find)(const char *, void **, int, unsigned long long, void *);
#else
  int (*find)(const char *, void **, int, unsigned long long);
#endif
};

// Descriptors are compared as bytes, so their padding must be zero too.
template <class Descriptor> struct Bytes : Descriptor {
  Bytes() { std::memset(static_cast<void *>(this), 0, sizeof *this); }
  Bytes(const Bytes &other) { *this = other; }
  Bytes &operator=(const Bytes &other) {
    std::memmove(static_cast<void *>(this), &other, sizeof other);
    return *this;
  }
  bool operator==(const Bytes &other) const {
    return std::memcmp(this, &other, sizeof other) == 0;
  }
};
typedef Bytes<cudaResourceDesc> Resource;
typedef Bytes<cudaTextureDesc> Sampler;

// What textures and surfaces share. Nothing is destroyed with it, so other
// globals may use it in their destructors.
class Binding {
public:
  Binding(const Binding &) = delete;
  Binding &operator=(const Binding &) = delete;

  // The handle for a launch that follows at once; 0 while unbound. If CUDA
  // refuses the settings, it is 0 too, and cudaGetLastError says why.
  unsigned long long object() const {
    Turn turn(*this);
    Sampler sampler;
    unsigned long long handle = 0;
    if (turn.state.isBound) {
      describe(turn.state, sampler);
      make(turn.state, sampler, handle);
    }
    notify("object", &sampler, handle);
    return handle;
  }

  // Copies the handle to a __constant__ variable, for a launch on this stream,
  // which it returns. It waits only if streams would see each other's handles.
  cudaStream_t send(const void *constant, cudaStream_t stream = 0) const {
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    cudaStreamIsCapturing(stream, &capture);
    if (capture != cudaStreamCaptureStatusNone)
      return stream; // A graph's kernels could never use a reference.
    const unsigned long long handle = object();
    static thread_local char thread;
    std::lock_guard<std::mutex> hold(lock);
    Sent &last = current().sent;
    if (last.thread) {
      const bool changes = handle != last.handle;
      const bool moves = stream != last.stream || &thread != last.thread;
      if (!changes && !moves)
        return stream;
      last.hasChanged |= changes;
      last.hasMoved |= moves;
      if (last.hasChanged && last.hasMoved) {
        cudaDeviceSynchronize();
        last.hasChanged = last.hasMoved = false;
      }
    }
    last.handle = handle;
    last.stream = stream;
    last.thread = &thread;
    cudaMemcpyToSymbolAsync(constant, &handle, sizeof handle, 0,
                            cudaMemcpyHostToDevice, stream);
    return stream;
  }

  // The same for each binding that was constructed with its variable.
  static cudaStream_t sendAll(cudaStream_t stream) {
    for (const Binding *each = listed(); each; each = each->nextListed)
      each->send(each->ownConstant, stream);
    return stream;
  }

protected:
  struct Made {
    Resource resource;
    Sampler sampler;
    unsigned long long handle;
    bool isReusable;
  };
  struct Sent {
    unsigned long long handle;
    cudaStream_t stream;
    const void *thread;
    bool hasChanged, hasMoved; // Since the device was last waited for.
  };
  // One for each context: each device has its own, and a reset makes a new one.
  struct State {
    unsigned long long context;
    size_t alignment, maxTexels;
    bool isBound;
    Resource resource;
    cudaChannelFormatDesc format;
    size_t offset;
    std::vector<Made> made;
    Sent sent;
    State *next;
  };
  class Turn {
    std::lock_guard<std::mutex> hold;

  public:
    explicit Turn(const Binding &of)
        : hold(of.lock), state(of.current()), owner(of) {
      owner.notify("enter", nullptr, owner.isSurface);
    }
    ~Turn() { owner.notify("leave", nullptr, 0); }
    State &state;
    const Binding &owner;
  };

  Binding(bool ofSurface, const void *constant)
      : isSurface(ofSurface), ownConstant(constant), nextListed(listed()) {
    if (constant)
      listed() = this;
  }
  ~Binding() = default;

  // False if CUDA is going to refuse the sampler.
  virtual bool describe(const State &, Sampler &) const { return true; }

  void notify(const char *event, const void *details,
              unsigned long long value) const {
    if (Driver::get().observer)
      Driver::get().observer(event, this, details, value);
  }

  // A refusal leaves the last binding in place, and shows in cudaGetLastError.
  cudaError_t finishBind(const Resource &asked, cudaError_t code) const {
    if (code != cudaSuccess && cudaPeekAtLastError() != code)
      cudaRuntimeGetVersion(nullptr);
    notify("bind", &asked, code);
    return code;
  }

  // The object is made now if it can be, so that the bind reports CUDA's errors
  // and a launch needn't touch an array that has been freed.
  cudaError_t attach(State &state, const Resource &resource,
                     const cudaChannelFormatDesc &format, size_t offset) const {
    // A new array may get a freed one's handle.
    if (isArray(resource))
      for (Made &made : state.made)
        made.isReusable &= !(made.resource == resource);
    const Resource oldResource = state.resource;
    const cudaChannelFormatDesc oldFormat = state.format;
    state.resource = resource;
    state.format = format;
    Sampler sampler;
    unsigned long long handle = 0;
    const cudaError_t code =
        describe(state, sampler) ? make(state, sampler, handle) : cudaSuccess;
    if (code == cudaSuccess) {
      state.isBound = true;
      state.offset = offset;
    } else {
      state.resource = oldResource;
      state.format = oldFormat;
    }
    return code;
  }

  static bool isArray(const Resource &resource) {
    return resource.resType == cudaResourceTypeArray ||
           resource.resType == cudaResourceTypeMipmappedArray;
  }
  static Resource resourceOf(cudaArray_const_t array) {
    Resource resource;
    resource.resType = cudaResourceTypeArray;
    resource.res.array.array = const_cast<cudaArray_t>(array);
    return resource;
  }

private:
  enum { MaxObjects = 64 };

  cudaError_t make(State &state, const Sampler &sampler,
                   unsigned long long &handle) const {
    const Resource &resource = state.resource;
    for (const Made &made : state.made)
      if (made.isReusable && made.resource == resource &&
          made.sampler == sampler) {
        handle = made.handle;
        return cudaSuccess;
      }
    if (resource.resType == cudaResourceTypeLinear &&
        resource.res.linear.sizeInBytes == 0)
      return cudaSuccess;
    if (state.made.size() == MaxObjects) {
      cudaDeviceSynchronize(); // Queued launches may hold any of them.
      for (const Made &made : state.made)
        isSurface ? cudaDestroySurfaceObject(made.handle)
                  : cudaDestroyTextureObject(made.handle);
      state.made.clear();
    }
    unsigned long long created = 0;
    const cudaError_t code =
        isSurface
            ? cudaCreateSurfaceObject(&created, &resource)
            : cudaCreateTextureObject(&created, &resource, &sampler, nullptr);
    if (code == cudaSuccess) {
      state.made.push_back(Made{resource, sampler, created, true});
      handle = created;
    }
    return code;
  }

  State &current() const {
    int device = 0;
    unsigned long long context = 0;
    if (!Driver::get().contextId) {
      cudaGetDevice(&device);
      context = static_cast<unsigned long long>(device);
    } else if (Driver::get().contextId(nullptr, &context) != 0) {
      cudaFree(nullptr); // Gives this thread its context.
      Driver::get().contextId(nullptr, &context);
    }
    for (State *state = states; state; state = state->next)
      if (state->context == context)
        return *state;
    int alignment = 512, maxTexels = 0;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment, device);
    cudaDeviceGetAttribute(&maxTexels, cudaDevAttrMaxTexture1DLinearWidth,
                           device);
    State *state = new State();
    state->context = context;
    state->alignment = static_cast<size_t>(alignment);
    state->maxTexels = static_cast<size_t>(maxTexels);
    state->next = states;
    return *(states = state);
  }

  static const Binding *&listed() {
    static const Binding *first = nullptr;
    return first;
  }

  const bool isSurface;
  const void *const ownConstant;
  const Binding *const nextListed;
  mutable std::mutex lock;
  mutable State *states = nullptr;
};

} // namespace texture_binding

// For bindings in class templates, which a launch can't name.
inline cudaStream_t sendTextureBindings(cudaStream_t stream = 0) {
  return texture_binding::Binding::sendAll(stream);
}

// In place of textureReference. Fields take effect at the next launch. Binds
// and unbinds destroy nothing that a queued launch may still use.
struct TextureBindingBase : texture_binding::Binding {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
  int sRGB = 0;
  unsigned maxAnisotropy = 0;
  cudaTextureFilterMode mipmapFilterMode = cudaFilterModePoint;
  float mipmapLevelBias = 0, minMipmapLevelClamp = 0, maxMipmapLevelClamp = 0;
  int disableTrilinearOptimization = 0;

  // The base is aligned down, and the binding ends with the allocation.
  cudaError_t bind(size_t *offset, const void *memory,
                   const cudaChannelFormatDesc &format,
                   size_t bytes = UINT_MAX) const {
    Turn turn(*this);
    texture_binding::Resource asked;
    asked.resType = cudaResourceTypeLinear;
    asked.res.linear.devPtr = const_cast<void *>(memory);
    asked.res.linear.desc = format;
    asked.res.linear.sizeInBytes = bytes;
    size_t shift = 0, left = 0;
    if (cudaError_t code =
            locate(turn.state, memory, format, offset, shift, left))
      return finishBind(asked, code);
    size_t size = shift + (bytes < left ? bytes : left);
    const size_t texel =
        static_cast<size_t>(format.x + format.y + format.z + format.w) / 8;
    if (bytes == UINT_MAX && size > turn.state.maxTexels * texel)
      size = turn.state.maxTexels * texel;
    texture_binding::Resource given = asked;
    given.res.linear.devPtr =
        static_cast<char *>(asked.res.linear.devPtr) - shift;
    given.res.linear.sizeInBytes = size < texel ? 0 : size;
    return finishBind(asked, attach(turn.state, given, format, shift));
  }
  cudaError_t bind(size_t *offset, const void *memory,
                   size_t bytes = UINT_MAX) const {
    return bind(offset, memory, channelDesc, bytes);
  }

  cudaError_t bind2D(size_t *offset, const void *memory,
                     const cudaChannelFormatDesc &format, size_t width,
                     size_t height, size_t pitch) const {
    Turn turn(*this);
    size_t shift = 0, left = 0;
    const cudaError_t code =
        locate(turn.state, memory, format, offset, shift, left);
    texture_binding::Resource rows;
    rows.resType = cudaResourceTypePitch2D;
    rows.res.pitch2D.devPtr =
        static_cast<char *>(const_cast<void *>(memory)) - (offset ? shift : 0);
    rows.res.pitch2D.desc = format;
    rows.res.pitch2D.width = width;
    rows.res.pitch2D.height = height;
    rows.res.pitch2D.pitchInBytes = pitch;
    return finishBind(rows,
                      code ? code : attach(turn.state, rows, format, shift));
  }
  cudaError_t bind2D(size_t *offset, const void *memory, size_t width,
                     size_t height, size_t pitch) const {
    return bind2D(offset, memory, channelDesc, width, height, pitch);
  }

  cudaError_t bindArray(cudaArray_const_t array) const {
    return bindLevels(resourceOf(array), nullptr);
  }
  cudaError_t bindArray(cudaArray_const_t array,
                        const cudaChannelFormatDesc &format) const {
    return bindLevels(resourceOf(array), &format);
  }
  cudaError_t bindMipmap(cudaMipmappedArray_const_t mipmap) const {
    return bindLevels(resourceOfMipmap(mipmap), nullptr);
  }
  cudaError_t bindMipmap(cudaMipmappedArray_const_t mipmap,
                         const cudaChannelFormatDesc &format) const {
    return bindLevels(resourceOfMipmap(mipmap), &format);
  }

  cudaError_t unbind() const {
    Turn turn(*this);
    turn.state.isBound = false;
    notify("unbind", nullptr, 0);
    return cudaSuccess;
  }

  cudaError_t alignmentOffset(size_t *offset) const {
    Turn turn(*this);
    if (!offset)
      return cudaErrorInvalidValue;
    if (!turn.state.isBound || isArray(turn.state.resource))
      return cudaErrorInvalidTextureBinding;
    *offset = turn.state.offset;
    return cudaSuccess;
  }

  cudaError_t lookUp(const TextureBindingBase **found) const {
    *found = this;
    return cudaSuccess;
  }

protected:
  TextureBindingBase(const void *constant, cudaTextureReadMode mode,
                     int isNormalized, cudaTextureFilterMode filter,
                     cudaTextureAddressMode address,
                     const cudaChannelFormatDesc &format)
      : Binding(false, constant), normalized(isNormalized), filterMode(filter),
        addressMode{address, address, address}, channelDesc(format),
        readMode(mode) {}
  ~TextureBindingBase() = default;

private:
  bool describe(const State &state,
                texture_binding::Sampler &sampler) const override {
    std::memcpy(sampler.addressMode, addressMode, sizeof addressMode);
    sampler.filterMode = filterMode;
    sampler.normalizedCoords = normalized;
    sampler.sRGB = sRGB;
    sampler.maxAnisotropy = maxAnisotropy;
    sampler.mipmapFilterMode = mipmapFilterMode;
    sampler.mipmapLevelBias = mipmapLevelBias;
    sampler.minMipmapLevelClamp = minMipmapLevelClamp;
    sampler.maxMipmapLevelClamp = maxMipmapLevelClamp;
    sampler.disableTrilinearOptimization = disableTrilinearOptimization;
    // Floats are read as they are, whatever the mode.
    if (state.format.f == cudaChannelFormatKindFloat)
      return true;
    sampler.readMode = readMode;
    if (readMode == cudaReadModeNormalizedFloat)
      return state.format.x <= 16;
    return filterMode != cudaFilterModeLinear;
  }

  static bool areEqual(const cudaChannelFormatDesc &a,
                       const cudaChannelFormatDesc &b) {
    return a.f == b.f && a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
  }

  // Half floats have no texel type of their own, and are fetched as floats.
  cudaError_t check(cudaChannelFormatDesc format) const {
    const int bits = format.x;
    const bool isFloat = format.f == cudaChannelFormatKindFloat;
    if (format.f > cudaChannelFormatKindFloat ||
        (bits != 32 && bits != 16 && (bits != 8 || isFloat)) ||
        format.y != (format.y || format.w ? bits : 0) ||
        format.z != (format.w ? bits : 0) || format.w != format.z)
      return cudaErrorInvalidChannelDescriptor;
    if (isFloat && bits == 16 && channelDesc.x == 32)
      format = {32, 2 * format.y, 2 * format.z, 2 * format.w, format.f};
    return areEqual(format, channelDesc) ? cudaSuccess : cudaErrorInvalidValue;
  }

  cudaError_t locate(State &state, const void *memory,
                     const cudaChannelFormatDesc &format, size_t *offset,
                     size_t &shift, size_t &left) const {
    if (cudaError_t code = check(format))
      return code;
    const texture_binding::Driver &driver = texture_binding::Driver::get();
    const size_t address = reinterpret_cast<size_t>(memory);
    unsigned long long base = 0;
    size_t size = 0;
    if (!driver.addressRange || driver.addressRange(&base, &size, address)) {
      state.isBound &= !memory;
      return cudaErrorSymbolNotFound;
    }
    shift = address % state.alignment;
    left = static_cast<size_t>(base + size - address);
    if (offset)
      *offset = shift;
    return shift && !offset ? cudaErrorInvalidValue : cudaSuccess;
  }

  static texture_binding::Resource
  resourceOfMipmap(cudaMipmappedArray_const_t mipmap) {
    texture_binding::Resource resource;
    resource.resType = cudaResourceTypeMipmappedArray;
    resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(mipmap);
    return resource;
  }

  cudaError_t bindLevels(const texture_binding::Resource &levels,
                         const cudaChannelFormatDesc *format) const {
    Turn turn(*this);
    cudaArray_t finest = levels.res.array.array;
    cudaChannelFormatDesc stored = {};
    cudaError_t code = format ? check(*format) : cudaSuccess;
    if (!code && levels.resType == cudaResourceTypeMipmappedArray)
      code = cudaGetMipmappedArrayLevel(&finest, levels.res.mipmap.mipmap, 0);
    if (!code)
      code = cudaGetChannelDesc(&stored, finest);
    if (!code)
      code = format && !areEqual(*format, stored) ? cudaErrorInvalidValue
                                                  : check(stored);
    return finishBind(levels,
                      code ? code : attach(turn.state, levels, stored, 0));
  }

  const cudaTextureReadMode readMode;
};

// In place of the template `texture`.
template <class Texel, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct TextureBinding final : TextureBindingBase {
  typedef TypedTexture<Texel, Shape, Mode> Handle;

  TextureBinding(int isNormalized = 0,
                 cudaTextureFilterMode filter = cudaFilterModePoint,
                 cudaTextureAddressMode address = cudaAddressModeClamp,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : TextureBindingBase(nullptr, Mode, isNormalized, filter, address,
                           format) {}
  // sendTextureBindings keeps this __constant__ variable up to date.
  TextureBinding(const Handle *constant, int isNormalized = 0,
                 cudaTextureFilterMode filter = cudaFilterModePoint,
                 cudaTextureAddressMode address = cudaAddressModeClamp,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : TextureBindingBase(constant, Mode, isNormalized, filter, address,
                           format) {}
};

// In place of surfaceReference. A surface has its array's format.
struct SurfaceBindingBase : texture_binding::Binding {
  cudaChannelFormatDesc channelDesc;

  cudaError_t bindArray(cudaArray_const_t array) const {
    Turn turn(*this);
    const texture_binding::Resource resource = resourceOf(array);
    return finishBind(resource, attach(turn.state, resource, channelDesc, 0));
  }
  cudaError_t bindArray(cudaArray_const_t array,
                        const cudaChannelFormatDesc &) const {
    return bindArray(array);
  }

  cudaError_t lookUp(const SurfaceBindingBase **found) const {
    *found = this;
    return cudaSuccess;
  }

protected:
  SurfaceBindingBase(const void *constant, const cudaChannelFormatDesc &format)
      : Binding(true, constant), channelDesc(format) {}
  ~SurfaceBindingBase() = default;
};

// In place of the template `surface`.
template <class Texel, int Shape = cudaSurfaceType1D>
struct SurfaceBinding final : SurfaceBindingBase {
  typedef TypedSurface<Texel, Shape> Handle;

  SurfaceBinding(cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : SurfaceBindingBase(nullptr, format) {}
  SurfaceBinding(const Handle *constant,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : SurfaceBindingBase(constant, format) {}
};

} // extern "C++"

#endif // TEXTURE_BINDING_H
