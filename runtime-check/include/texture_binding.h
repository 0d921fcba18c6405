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

// Each shared library may hold its own copy of the runtime, so none may call
// another's copy of these functions. The types that programs name stay visible,
// or a class that holds one would get a warning.
#if defined(__GNUC__) && !defined(_WIN32)
#define TEXTURE_BINDING_HIDDEN __attribute__((visibility("hidden")))
#define TEXTURE_BINDING_VISIBLE __attribute__((visibility("default")))
#else
#define TEXTURE_BINDING_HIDDEN
#define TEXTURE_BINDING_VISIBLE
#endif

// The runtime's stack of <<<>>> settings. They are pushed before a launch's
// arguments are evaluated, and popped after.
extern "C" cudaError_t CUDARTAPI __cudaPopCallConfiguration(dim3 *, dim3 *,
                                                            size_t *, void *);
#ifndef __CUDACC__
extern "C" unsigned CUDARTAPI __cudaPushCallConfiguration(dim3, dim3, size_t,
                                                          cudaStream_t);
#endif

// What stream 0 means in the caller's file.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define TEXTURE_BINDING_LAUNCH texture_binding::QueuedWork(cudaStreamPerThread)
#else
#define TEXTURE_BINDING_LAUNCH texture_binding::QueuedWork(cudaStreamLegacy)
#endif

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

// A surface reference moved plain bytes, so any type of these sizes would do.
// clang-format off
#define TEXTURE_BINDING_LIST(...) __VA_ARGS__
#define TEXTURE_BINDING_BY_SIZE(...)                                           \
  switch (bytes) {                                                             \
  case 1: { unsigned char bits = 0; __VA_ARGS__; break; }                      \
  case 2: { unsigned short bits = 0; __VA_ARGS__; break; }                     \
  case 4: { unsigned bits = 0; __VA_ARGS__; break; }                           \
  case 8: { uint2 bits = {0, 0}; __VA_ARGS__; break; }                         \
  case 16: { uint4 bits = {0, 0, 0, 0}; __VA_ARGS__; break; }                  \
  default: __trap();                                                           \
  }
// clang-format on
#define TEXTURE_BINDING_ACCESS(name, place, ...)                               \
  template <class Stored, class Texel, int Shape>                              \
  __device__ __forceinline__ void name##read(                                  \
      Stored *into, TypedSurface<Texel, Shape> from,                           \
      TEXTURE_BINDING_LIST place, int bytes,                                   \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    TEXTURE_BINDING_BY_SIZE(name##read(&bits, from.object, __VA_ARGS__, mode); \
                            memcpy((void *)into, &bits, sizeof bits))          \
  }                                                                            \
  template <class Stored, class Texel, int Shape>                              \
  __device__ __forceinline__ void name##read(                                  \
      Stored *into, TypedSurface<Texel, Shape> from,                           \
      TEXTURE_BINDING_LIST place,                                              \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    name##read(into, from, __VA_ARGS__, int(sizeof(Stored)), mode);            \
  }                                                                            \
  template <class Stored, class Texel, int Shape>                              \
  __device__ __forceinline__ Stored name##read(                                \
      TypedSurface<Texel, Shape> from, TEXTURE_BINDING_LIST place,             \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    Stored value;                                                              \
    name##read(&value, from, __VA_ARGS__, mode);                               \
    return value;                                                              \
  }                                                                            \
  template <class Stored, class Texel, int Shape>                              \
  __device__ __forceinline__ void name##write(                                 \
      Stored value, TypedSurface<Texel, Shape> into,                           \
      TEXTURE_BINDING_LIST place, int bytes,                                   \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    TEXTURE_BINDING_BY_SIZE(                                                   \
        memcpy(&bits, &value,                                                  \
               sizeof bits < sizeof value ? sizeof bits : sizeof value);       \
        name##write(bits, into.object, __VA_ARGS__, mode))                     \
  }                                                                            \
  template <class Stored, class Texel, int Shape>                              \
  __device__ __forceinline__ void name##write(                                 \
      Stored value, TypedSurface<Texel, Shape> into,                           \
      TEXTURE_BINDING_LIST place,                                              \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    name##write(value, into, __VA_ARGS__, int(sizeof(Stored)), mode);          \
  }
TEXTURE_BINDING_ACCESS(surf1D, (int x), x)
TEXTURE_BINDING_ACCESS(surf2D, (int x, int y), x, y)
TEXTURE_BINDING_ACCESS(surf3D, (int x, int y, int z), x, y, z)
TEXTURE_BINDING_ACCESS(surf1DLayered, (int x, int y), x, y)
TEXTURE_BINDING_ACCESS(surf2DLayered, (int x, int y, int z), x, y, z)
TEXTURE_BINDING_ACCESS(surfCubemap, (int x, int y, int z), x, y, z)
TEXTURE_BINDING_ACCESS(surfCubemapLayered, (int x, int y, int z), x, y, z)
#undef TEXTURE_BINDING_ACCESS
#undef TEXTURE_BINDING_BY_SIZE
#undef TEXTURE_BINDING_LIST
#endif

namespace texture_binding {

// The driver's functions, found at run time so that no library is needed.
struct TEXTURE_BINDING_HIDDEN Driver {
  int (*addressRange)(unsigned long long *, size_t *, unsigned long long);
  int (*contextId)(void *, unsigned long long *); // Null before driver 525.
  int (*pointerAttribute)(void *, int, unsigned long long);
  // Unlike the runtime's, it leaves the program's last error alone.
  int (*streamIsCapturing)(cudaStream_t, int *);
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
    load(pointerAttribute, "cuPointerGetAttribute", 11030);
    load(streamIsCapturing, "cuStreamIsCapturing", 11030);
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
template <class Descriptor> struct TEXTURE_BINDING_HIDDEN Bytes : Descriptor {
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

// While it lives, this thread's calls disturb no stream capture.
class TEXTURE_BINDING_HIDDEN BesideCaptures {
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;

public:
  BesideCaptures() { cudaThreadExchangeStreamCaptureMode(&mode); }
  ~BesideCaptures() { cudaThreadExchangeStreamCaptureMode(&mode); }
};

inline TEXTURE_BINDING_HIDDEN cudaEvent_t createdEvent() {
  cudaEvent_t event = nullptr;
  cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
  return event;
}

// Marks the ends of launches. A wait for the whole device would break every
// capture in progress, and a stream may be gone by the time that it is needed.
struct TEXTURE_BINDING_HIDDEN LaunchEnds {
  std::vector<cudaEvent_t> recorded;

  bool recordOn(cudaStream_t stream) {
    BesideCaptures beside;
    cudaEvent_t event = nullptr;
    if (!recorded.empty()) {
      const cudaEvent_t oldest = recorded.front();
      recorded.erase(recorded.begin());
      if (cudaEventQuery(oldest) == cudaErrorNotReady)
        recorded.push_back(oldest);
      else
        event = oldest;
    }
    if (!event && !(event = createdEvent()))
      return false;
    recorded.push_back(event);
    return cudaEventRecord(event, stream) == cudaSuccess;
  }
  bool havePassed() const {
    for (cudaEvent_t event : recorded)
      if (cudaEventQuery(event) == cudaErrorNotReady)
        return false;
    return true;
  }
  void forgetAll() {
    for (cudaEvent_t event : recorded)
      cudaEventDestroy(event);
    recorded.clear();
  }
};

struct TEXTURE_BINDING_HIDDEN MadeObject {
  Resource resource;
  Sampler sampler;
  unsigned long long handle;
  bool isReusable;
  bool isKept;     // For good, so its launches need no marks.
  int holderCount; // Constants, and launches that are not yet queued.
  LaunchEnds launchEnds;

  void releaseAfter(cudaStream_t stream) {
    isKept = isKept || !launchEnds.recordOn(stream);
    --holderCount;
  }
};

// A __constant__ variable that holds a handle. All streams and graphs share it,
// so a copy into it must follow the launches that read the last one.
class TEXTURE_BINDING_HIDDEN SharedConstant {
public:
  explicit SharedConstant(const void *constant) : address(constant) {}
  const void *const address;

  cudaError_t putOn(cudaStream_t stream, MadeObject *made) {
    if (graphEnd) // Any launch of a graph may have changed it.
      cudaStreamWaitEvent(stream, graphEnd, 0);
    if (copyEnd && !(isCopyOnLegacy && stream == cudaStreamLegacy))
      cudaStreamWaitEvent(stream, copyEnd, 0);
    if (graphEnd || !copyEnd || made != heldObject) {
      BesideCaptures beside;
      if (stream != cudaStreamLegacy)
        markLegacyReaders();
      for (cudaEvent_t event : readerEnds.recorded)
        cudaStreamWaitEvent(stream, event, 0);
      if (cudaError_t code = copyOn(stream, made))
        return code;
      readerEnds.forgetAll();
      copyEnd = copyEnd ? copyEnd : createdEvent();
      cudaEventRecord(copyEnd, stream);
      isCopyOnLegacy = stream == cudaStreamLegacy;
      if (made)
        ++made->holderCount;
      if (heldObject)
        heldObject->releaseAfter(stream);
      heldObject = made;
    }
    hasLegacyReaders |= stream == cudaStreamLegacy;
    return cudaSuccess;
  }
  void finishOn(cudaStream_t stream) {
    if (graphEnd)
      cudaEventRecord(graphEnd, stream);
    else if (stream != cudaStreamLegacy)
      readerEnds.recordOn(stream);
  }

  // The graph makes the copy whenever it runs, and takes turns with the other
  // users of the variable.
  cudaError_t captureOn(cudaStream_t stream, unsigned long long capture,
                        MadeObject *made) {
    BesideCaptures beside;
    if (!graphEnd) {
      markLegacyReaders();
      for (cudaEvent_t event : readerEnds.recorded)
        cudaEventSynchronize(event);
      graphEnd = createdEvent();
      capturedEnd = createdEvent();
    }
    if (capture == lastCapture)
      cudaStreamWaitEvent(stream, capturedEnd, 0);
    else
      cudaStreamWaitEvent(stream, graphEnd, cudaEventWaitExternal);
    if (made)
      made->isKept = true;
    return copyOn(stream, made);
  }
  void finishCaptureOn(cudaStream_t stream, unsigned long long capture) {
    cudaEventRecordWithFlags(graphEnd, stream, cudaEventRecordExternal);
    cudaEventRecord(capturedEnd, stream);
    lastCapture = capture;
  }

private:
  cudaError_t copyOn(cudaStream_t stream, const MadeObject *made) const {
    static const unsigned long long unbound = 0;
    return cudaMemcpyToSymbolAsync(address, made ? &made->handle : &unbound,
                                   sizeof unbound, 0, cudaMemcpyHostToDevice,
                                   stream);
  }
  // That stream is never gone, so its launches are marked only on demand. It
  // can't be used while a blocking stream is captured.
  void markLegacyReaders() {
    int captureStatus = 0;
    if (hasLegacyReaders &&
        Driver::get().streamIsCapturing(cudaStreamLegacy, &captureStatus) == 0)
      hasLegacyReaders = !readerEnds.recordOn(cudaStreamLegacy);
  }

  MadeObject *heldObject = nullptr;
  cudaEvent_t copyEnd = nullptr, graphEnd = nullptr, capturedEnd = nullptr;
  bool isCopyOnLegacy = false, hasLegacyReaders = false;
  unsigned long long lastCapture = ~0ULL;
  LaunchEnds readerEnds;
};

// A default argument of object() and send(). It lives to the end of the
// caller's statement, so its destructor runs just after the launch is queued.
class TEXTURE_BINDING_HIDDEN QueuedWork {
public:
  explicit QueuedWork(cudaStream_t meaningOfZero) : zeroStream(meaningOfZero) {}
  QueuedWork(const QueuedWork &) = delete;
  ~QueuedWork() {
    while (Sequel *sequel = firstSequel) {
      firstSequel = sequel->next;
      delete sequel;
    }
  }

  cudaStream_t spelledOut(cudaStream_t stream) const {
    return stream ? stream : zeroStream;
  }

  template <class Function> void afterwards(Function laterWork) const {
    struct Calling : Sequel {
      explicit Calling(Function given) : laterWork(given) {}
      ~Calling() override { laterWork(); }
      Function laterWork;
    };
    Sequel *sequel = new Calling(laterWork);
    sequel->next = firstSequel;
    firstSequel = sequel;
  }

  // False outside the arguments of a launch.
  bool findStream(cudaStream_t &stream) const {
    const bool hadError = cudaPeekAtLastError() != cudaSuccess;
    Configuration found;
    if (!found.takeFromStack()) {
      if (!hadError)
        cudaGetLastError();
      return false;
    }
    __cudaPushCallConfiguration(found.gridSize, found.blockSize, found.bytes,
                                found.stream);
    stream = spelledOut(found.stream);
    return true;
  }

  // From among its arguments: the launch pops an empty grid, and fails.
  void cancelWithEmptyGrid() const {
    __cudaPushCallConfiguration(dim3(0), dim3(0), 0, nullptr);
    afterwards([] { Configuration().takeFromStack(); });
  }

  // From among its settings: a stream whose capture is broken runs nothing.
  void cancelOn(cudaStream_t stream) const {
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
    cudaStreamQuery(stream);
    afterwards([stream] {
      cudaGraph_t noGraph = nullptr;
      cudaStreamEndCapture(stream, &noGraph);
    });
  }

private:
  struct Sequel {
    virtual ~Sequel() {}
    Sequel *next;
  };
  struct Configuration {
    dim3 gridSize, blockSize;
    size_t bytes;
    cudaStream_t stream;
    bool takeFromStack() {
      return __cudaPopCallConfiguration(&gridSize, &blockSize, &bytes,
                                        static_cast<void *>(&stream)) ==
             cudaSuccess;
    }
  };

  const cudaStream_t zeroStream;
  mutable Sequel *firstSequel = nullptr;
};

// What textures and surfaces share. Nothing is destroyed with it, so other
// globals may use it in their destructors.
class TEXTURE_BINDING_HIDDEN Binding {
public:
  Binding(const Binding &) = delete;
  Binding &operator=(const Binding &) = delete;

  // The handle for the launch that has this call among its arguments; 0 while
  // unbound. If CUDA refuses the settings, that launch doesn't run, and
  // cudaGetLastError says why.
  unsigned long long
  object(const QueuedWork &queued = TEXTURE_BINDING_LAUNCH) const {
    Turn turn(*this);
    MadeObject *made = nullptr;
    if (lend(turn.state, made) != cudaSuccess) {
      repeatRefusalAfter(queued);
      queued.cancelWithEmptyGrid();
    }
    if (made && !made->isKept) {
      // A graph may hold it, if it is captured or if we can't see its launch.
      cudaStream_t stream = nullptr;
      int captureStatus = 0;
      made->isKept = !queued.findStream(stream) ||
                     Driver::get().streamIsCapturing(stream, &captureStatus) ||
                     captureStatus;
      ++made->holderCount;
      queued.afterwards([this, made, stream] {
        std::lock_guard<std::mutex> hold(lock);
        made->releaseAfter(stream);
      });
    }
    return made ? made->handle : 0;
  }

  // Copies the handle to a __constant__ variable, for a launch on the stream
  // that it returns. That is the given one, unless CUDA refuses the settings or
  // the copy: then it is one on which the launch fails.
  cudaStream_t send(const void *constant, cudaStream_t stream = 0,
                    const QueuedWork &queued = TEXTURE_BINDING_LAUNCH) const {
    const cudaStream_t usedStream = queued.spelledOut(stream);
    cudaStreamCaptureStatus captureStatus = cudaStreamCaptureStatusNone;
    unsigned long long capture = 0;
    cudaStreamGetCaptureInfo(usedStream, &captureStatus, &capture);
    if (captureStatus == cudaStreamCaptureStatusInvalidated)
      return stream;
    const bool isCaptured = captureStatus == cudaStreamCaptureStatusActive;

    Turn turn(*this);
    MadeObject *made = nullptr;
    const bool isRefused = lend(turn.state, made) != cudaSuccess;
    turn.leave(); // A debugging tool should see the copy.
    SharedConstant *sharedConstant = &turn.state.constantAt(constant);
    if (isCaptured ? sharedConstant->captureOn(usedStream, capture, made)
                   : sharedConstant->putOn(usedStream, made)) {
      queued.afterwards([constant] {
        size_t size = 0;
        cudaGetSymbolSize(&size, constant);
      });
      return cancelLaunch(turn.state, queued);
    }
    queued.afterwards([this, sharedConstant, usedStream, capture, isCaptured] {
      std::lock_guard<std::mutex> hold(lock);
      isCaptured ? sharedConstant->finishCaptureOn(usedStream, capture)
                 : sharedConstant->finishOn(usedStream);
    });
    if (!isRefused)
      return stream;
    repeatRefusalAfter(queued);
    return cancelLaunch(turn.state, queued);
  }

  // The same for each binding that was constructed with its variable.
  static cudaStream_t sendAll(cudaStream_t stream, const QueuedWork &queued) {
    for (const Binding *each = listed(); each; each = each->nextListed)
      stream = each->send(each->ownConstant, stream, queued);
    return stream;
  }

protected:
  // One for each context: each device has its own, and a reset makes a new one.
  struct State {
    unsigned long long context;
    int device;
    void *witness; // An allocation whose number stands for the context's.
    size_t alignment, maxTexels;
    bool isBound;
    Resource resource;
    cudaChannelFormatDesc format;
    size_t offset;
    std::vector<MadeObject *> made;
    size_t madeCount;
    std::vector<SharedConstant *> sharedConstants;
    std::vector<cudaStream_t> spareStreams;
    State *next;

    SharedConstant &constantAt(const void *address) {
      for (SharedConstant *each : sharedConstants)
        if (each->address == address)
          return *each;
      sharedConstants.push_back(new SharedConstant(address));
      return *sharedConstants.back();
    }
  };
  class Turn {
    std::lock_guard<std::mutex> hold;
    bool hasLeft = false;

  public:
    explicit Turn(const Binding &of)
        : hold(of.lock), state(of.current()), owner(of) {
      owner.notify("enter", nullptr, owner.isSurface);
    }
    ~Turn() { leave(); }
    void leave() {
      if (!hasLeft)
        owner.notify("leave", nullptr, 0);
      hasLeft = true;
    }
    State &state;
    const Binding &owner;
  };

  // False if CUDA is going to refuse the sampler. A virtual function would
  // bring a table that shared libraries have in common.
  typedef bool Describer(const Binding &, const State &, Sampler &);

  Binding(Describer *ofTexture, const void *constant)
      : describeSampler(ofTexture), isSurface(!ofTexture),
        ownConstant(constant), nextListed(listed()) {
    if (constant)
      listed() = this;
  }
  ~Binding() = default;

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
      for (MadeObject *made : state.made)
        made->isReusable &= !(made->resource == resource);
    const Resource oldResource = state.resource;
    const cudaChannelFormatDesc oldFormat = state.format;
    state.resource = resource;
    state.format = format;
    Sampler sampler;
    MadeObject *made = nullptr;
    const cudaError_t code = isSurface || describeSampler(*this, state, sampler)
                                 ? make(state, sampler, made)
                                 : cudaSuccess;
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
  // So many are kept for good, which spares most programs all marks. After
  // each further such number, those that nothing uses are destroyed.
  enum { MaxObjects = 64 };

  cudaError_t makeCurrent(State &state, Sampler &sampler,
                          MadeObject *&made) const {
    if (!state.isBound)
      return cudaSuccess;
    if (!isSurface)
      describeSampler(*this, state, sampler);
    return make(state, sampler, made);
  }

  cudaError_t lend(State &state, MadeObject *&made) const {
    Sampler sampler;
    const cudaError_t code = makeCurrent(state, sampler, made);
    notify("object", &sampler, made ? made->handle : 0);
    return code;
  }

  // The cancelled launch leaves an error that doesn't name the cause.
  void repeatRefusalAfter(const QueuedWork &queued) const {
    queued.afterwards([this] {
      Turn turn(*this);
      Sampler sampler;
      MadeObject *made = nullptr;
      makeCurrent(turn.state, sampler, made);
    });
  }

  cudaStream_t cancelLaunch(State &state, const QueuedWork &queued) const {
    std::vector<cudaStream_t> *spares = &state.spareStreams;
    cudaStream_t stream = nullptr;
    if (spares->empty()) {
      cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    } else {
      stream = spares->back();
      spares->pop_back();
    }
    if (stream) {
      queued.afterwards([this, spares, stream] {
        std::lock_guard<std::mutex> hold(lock);
        spares->push_back(stream);
      });
      queued.cancelOn(stream);
    }
    return stream;
  }

  cudaError_t make(State &state, const Sampler &sampler,
                   MadeObject *&found) const {
    const Resource &resource = state.resource;
    for (MadeObject *made : state.made)
      if (made->isReusable && made->resource == resource &&
          made->sampler == sampler) {
        found = made;
        return cudaSuccess;
      }
    if (resource.resType == cudaResourceTypeLinear &&
        resource.res.linear.sizeInBytes == 0)
      return cudaSuccess;
    BesideCaptures beside;
    unsigned long long created = 0;
    if (cudaError_t code = isSurface
                               ? cudaCreateSurfaceObject(&created, &resource)
                               : cudaCreateTextureObject(&created, &resource,
                                                         &sampler, nullptr))
      return code;
    if (++state.madeCount % MaxObjects == 0)
      destroyUnused(state.made);
    found = new MadeObject{
        resource, sampler,     created, true, state.madeCount <= MaxObjects,
        0,        LaunchEnds()};
    state.made.push_back(found);
    return cudaSuccess;
  }

  void destroyUnused(std::vector<MadeObject *> &madeObjects) const {
    size_t left = 0;
    for (MadeObject *made : madeObjects)
      if (made->isKept || made->holderCount || !made->launchEnds.havePassed()) {
        madeObjects[left++] = made;
      } else {
        isSurface ? cudaDestroySurfaceObject(made->handle)
                  : cudaDestroyTextureObject(made->handle);
        made->launchEnds.forgetAll();
        delete made;
      }
    madeObjects.resize(left);
  }

  // No two allocations of a process have the same; 0 once it is gone.
  static unsigned long long numberOf(const void *memory) {
    const int bufferId = 7;
    unsigned long long bufferNumber = 0;
    if (Driver::get().pointerAttribute)
      Driver::get().pointerAttribute(&bufferNumber, bufferId,
                                     reinterpret_cast<size_t>(memory));
    return bufferNumber;
  }

  State *findState(unsigned long long &context) const {
    const Driver &driver = Driver::get();
    int device = 0;
    if (driver.contextId ? driver.contextId(nullptr, &context) != 0
                         : cudaGetDevice(&device) != cudaSuccess)
      context = 0;
    for (State *state = states; state; state = state->next)
      if (driver.contextId ? state->context == context
                           : state->device == device &&
                                 state->context == numberOf(state->witness))
        return state;
    return nullptr;
  }

  State &current() const {
    unsigned long long context = 0;
    if (State *state = findState(context))
      return *state;
    BesideCaptures beside;
    cudaFree(nullptr); // Gives this thread its context.
    if (State *state = findState(context))
      return *state;
    State *state = new State();
    if (!Driver::get().contextId) {
      cudaMalloc(&state->witness, 1);
      context = numberOf(state->witness);
    }
    int alignment = 512, maxTexels = 0;
    cudaGetDevice(&state->device);
    cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment,
                           state->device);
    cudaDeviceGetAttribute(&maxTexels, cudaDevAttrMaxTexture1DLinearWidth,
                           state->device);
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

  Describer *const describeSampler;
  const bool isSurface;
  const void *const ownConstant;
  const Binding *const nextListed;
  mutable std::mutex lock;
  mutable State *states = nullptr;
};

} // namespace texture_binding

// For bindings in class templates, which a launch can't name.
inline TEXTURE_BINDING_HIDDEN cudaStream_t sendTextureBindings(
    cudaStream_t stream = 0,
    const texture_binding::QueuedWork &queued = TEXTURE_BINDING_LAUNCH) {
  return texture_binding::Binding::sendAll(stream, queued);
}

// In place of textureReference, struct TextureBindingBase has fields that take
// effect at the next launch. Binds and unbinds destroy nothing that a queued
// launch may still use.
struct TEXTURE_BINDING_VISIBLE TextureBindingBase : texture_binding::Binding {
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
  TEXTURE_BINDING_HIDDEN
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
  TEXTURE_BINDING_HIDDEN
  cudaError_t bind(size_t *offset, const void *memory,
                   size_t bytes = UINT_MAX) const {
    return bind(offset, memory, channelDesc, bytes);
  }

  TEXTURE_BINDING_HIDDEN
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
  TEXTURE_BINDING_HIDDEN
  cudaError_t bind2D(size_t *offset, const void *memory, size_t width,
                     size_t height, size_t pitch) const {
    return bind2D(offset, memory, channelDesc, width, height, pitch);
  }

  TEXTURE_BINDING_HIDDEN
  cudaError_t bindArray(cudaArray_const_t array) const {
    return bindLevels(resourceOf(array), nullptr);
  }
  TEXTURE_BINDING_HIDDEN
  cudaError_t bindArray(cudaArray_const_t array,
                        const cudaChannelFormatDesc &format) const {
    return bindLevels(resourceOf(array), &format);
  }
  TEXTURE_BINDING_HIDDEN
  cudaError_t bindMipmap(cudaMipmappedArray_const_t mipmap) const {
    return bindLevels(resourceOfMipmap(mipmap), nullptr);
  }
  TEXTURE_BINDING_HIDDEN
  cudaError_t bindMipmap(cudaMipmappedArray_const_t mipmap,
                         const cudaChannelFormatDesc &format) const {
    return bindLevels(resourceOfMipmap(mipmap), &format);
  }

  TEXTURE_BINDING_HIDDEN
  cudaError_t unbind() const {
    Turn turn(*this);
    turn.state.isBound = false;
    notify("unbind", nullptr, 0);
    return cudaSuccess;
  }

  TEXTURE_BINDING_HIDDEN
  cudaError_t alignmentOffset(size_t *offset) const {
    Turn turn(*this);
    if (!offset)
      return cudaErrorInvalidValue;
    if (!turn.state.isBound || isArray(turn.state.resource))
      return cudaErrorInvalidTextureBinding;
    *offset = turn.state.offset;
    return cudaSuccess;
  }

  TEXTURE_BINDING_HIDDEN
  cudaError_t lookUp(const TextureBindingBase **found) const {
    *found = this;
    return cudaSuccess;
  }

protected:
  TEXTURE_BINDING_HIDDEN
  TextureBindingBase(const void *constant, cudaTextureReadMode mode,
                     int isNormalized, cudaTextureFilterMode filter,
                     cudaTextureAddressMode address,
                     const cudaChannelFormatDesc &format)
      : Binding(describeOf, constant), normalized(isNormalized),
        filterMode(filter), addressMode{address, address, address},
        channelDesc(format), readMode(mode) {}
  ~TextureBindingBase() = default;

private:
  TEXTURE_BINDING_HIDDEN
  static bool describeOf(const Binding &of, const State &state,
                         texture_binding::Sampler &sampler) {
    return static_cast<const TextureBindingBase &>(of).describe(state, sampler);
  }
  TEXTURE_BINDING_HIDDEN
  bool describe(const State &state, texture_binding::Sampler &sampler) const {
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

  TEXTURE_BINDING_HIDDEN
  static bool areEqual(const cudaChannelFormatDesc &a,
                       const cudaChannelFormatDesc &b) {
    return a.f == b.f && a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
  }

  // Half floats have no texel type of their own, and are fetched as floats.
  TEXTURE_BINDING_HIDDEN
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

  TEXTURE_BINDING_HIDDEN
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

  TEXTURE_BINDING_HIDDEN
  static texture_binding::Resource
  resourceOfMipmap(cudaMipmappedArray_const_t mipmap) {
    texture_binding::Resource resource;
    resource.resType = cudaResourceTypeMipmappedArray;
    resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(mipmap);
    return resource;
  }

  TEXTURE_BINDING_HIDDEN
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

  TEXTURE_BINDING_HIDDEN
  TextureBinding(int isNormalized = 0,
                 cudaTextureFilterMode filter = cudaFilterModePoint,
                 cudaTextureAddressMode address = cudaAddressModeClamp,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : TextureBindingBase(nullptr, Mode, isNormalized, filter, address,
                           format) {}
  // sendTextureBindings keeps this __constant__ variable up to date.
  TEXTURE_BINDING_HIDDEN
  TextureBinding(const Handle *constant, int isNormalized = 0,
                 cudaTextureFilterMode filter = cudaFilterModePoint,
                 cudaTextureAddressMode address = cudaAddressModeClamp,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : TextureBindingBase(constant, Mode, isNormalized, filter, address,
                           format) {}
};

// In place of surfaceReference. A surface has its array's format.
struct TEXTURE_BINDING_VISIBLE SurfaceBindingBase : texture_binding::Binding {
  cudaChannelFormatDesc channelDesc;

  TEXTURE_BINDING_HIDDEN
  cudaError_t bindArray(cudaArray_const_t array) const {
    Turn turn(*this);
    const texture_binding::Resource resource = resourceOf(array);
    return finishBind(resource, attach(turn.state, resource, channelDesc, 0));
  }
  TEXTURE_BINDING_HIDDEN
  cudaError_t bindArray(cudaArray_const_t array,
                        const cudaChannelFormatDesc &) const {
    return bindArray(array);
  }

  TEXTURE_BINDING_HIDDEN
  cudaError_t lookUp(const SurfaceBindingBase **found) const {
    *found = this;
    return cudaSuccess;
  }

protected:
  TEXTURE_BINDING_HIDDEN
  SurfaceBindingBase(const void *constant, const cudaChannelFormatDesc &format)
      : Binding(nullptr, constant), channelDesc(format) {}
  ~SurfaceBindingBase() = default;
};

// In place of the template `surface`.
template <class Texel, int Shape = cudaSurfaceType1D>
struct SurfaceBinding final : SurfaceBindingBase {
  typedef TypedSurface<Texel, Shape> Handle;

  TEXTURE_BINDING_HIDDEN
  SurfaceBinding(cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : SurfaceBindingBase(nullptr, format) {}
  TEXTURE_BINDING_HIDDEN
  SurfaceBinding(const Handle *constant,
                 cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>())
      : SurfaceBindingBase(constant, format) {}
};

#undef TEXTURE_BINDING_LAUNCH
#undef TEXTURE_BINDING_VISIBLE
#undef TEXTURE_BINDING_HIDDEN

} // extern "C++"

#endif // TEXTURE_BINDING_H
