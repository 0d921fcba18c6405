#include "runtime.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <string>

namespace {
struct Work {
  std::function<void()> action;
  std::vector<std::shared_ptr<Work>> before;
  bool isDone;
};
typedef std::shared_ptr<Work> Queued;
} // namespace

struct CUevent_st { Queued last; bool isCaptured; };
// Each step queues its work on the stream of the graph's launch.
struct CUgraph_st { std::vector<std::function<void(cudaStream_t)>> steps; };
struct CUstream_st { Queued last; cudaGraph_t capture; unsigned long long captureId; bool isBroken; };

bool hasContextIds = true;
unsigned long long constants[2];
static CUstream_st legacy;
static std::set<cudaStream_t> streams;
static std::set<cudaEvent_t> events;
static std::vector<Queued> pending;
static std::map<cudaTextureObject_t, const void *> objects;
static std::map<unsigned long long, unsigned long long> bufferIds;
static std::vector<std::pair<unsigned, cudaStream_t>> settings;
static unsigned long long context = 1, serial = 1;
static int globalCaptures;
static cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
static cudaError_t lastError;

void require(bool holds, const char *rule) {
  if (!holds) printf("broken: %s\n", rule), exit(1);
}
unsigned roll(unsigned sides) {
  static std::mt19937 dice;
  return unsigned(dice() % sides);
}
static cudaError_t fail(cudaError_t code) { return lastError = code; }
static void unsafeCall() {
  require(!globalCaptures || mode == cudaStreamCaptureModeRelaxed, "captures are left alone");
}
static CUstream_st &find(cudaStream_t stream) {
  if (!stream || stream == cudaStreamLegacy) return legacy;
  require(streams.count(stream), "a stream exists");
  return *stream;
}
static CUevent_st &find(cudaEvent_t event) {
  require(events.count(event), "an event exists");
  return *event;
}

static void run(Queued work) {
  if (!work || work->isDone) return;
  for (const Queued &each : work->before) run(each);
  if (work->action) work->action();
  *work = Work{nullptr, {}, true};
}
static cudaError_t queue(cudaStream_t stream, std::function<void()> action, Queued after = nullptr) {
  CUstream_st &on = find(stream);
  if (on.isBroken) return fail(cudaErrorStreamCaptureInvalidated);
  if (on.capture) {
    on.capture->steps.push_back([action](cudaStream_t later) { queue(later, action); });
  } else {
    on.last = Queued(new Work{action, {on.last, after}, false});
    pending.push_back(on.last);
  }
  return cudaSuccess;
}
void progress() {
  if (!pending.empty()) run(pending[roll(unsigned(pending.size()))]);
}
void finish() {
  for (size_t left = pending.size(); left; left--) progress();
  for (const Queued &each : pending) run(each);
  pending.clear();
}
void launch(std::function<void()> kernel) {
  require(!settings.empty(), "a launch has settings");
  const auto own = settings.back();
  settings.pop_back();
  own.first ? queue(own.second, kernel) : fail(cudaErrorInvalidConfiguration);
}
const void *memoryOf(cudaTextureObject_t handle) {
  require(objects.count(handle), "a kernel's handle exists");
  return objects[handle];
}
size_t liveObjects() { return objects.size(); }
size_t liveEvents() { return events.size(); }
void resetDevice() {
  finish();
  require(settings.empty(), "all settings are popped");
  objects.clear(), events.clear(), streams.clear(), bufferIds.clear();
  constants[0] = constants[1] = 0;
  context++;
}

static int addressRange(unsigned long long *base, size_t *size, unsigned long long address) {
  return *base = address, *size = 512, 0;
}
static int contextId(void *, unsigned long long *id) { return *id = context, 0; }
static int pointerAttribute(void *id, int, unsigned long long address) {
  if (!bufferIds.count(address)) return 1;
  return *static_cast<unsigned long long *>(id) = bufferIds[address], 0;
}
static int isCapturing(cudaStream_t stream, int *status) { return *status = !!find(stream).capture, 0; }
static int findInDriver(const char *name, void **into) {
  std::map<std::string, void *> known = {{"cuMemGetAddressRange", (void *)addressRange},
                                         {"cuCtxGetId", hasContextIds ? (void *)contextId : nullptr},
                                         {"cuPointerGetAttribute", (void *)pointerAttribute},
                                         {"cuStreamIsCapturing", (void *)isCapturing}};
  return *into = known[name], 0;
}

extern "C" {
#if CUDART_VERSION >= 12050
cudaError_t cudaGetDriverEntryPointByVersion(const char *, void **into, unsigned, unsigned long long, cudaDriverEntryPointQueryResult *) {
#elif CUDART_VERSION >= 12000
cudaError_t cudaGetDriverEntryPoint(const char *, void **into, unsigned long long, cudaDriverEntryPointQueryResult *) {
#else
cudaError_t cudaGetDriverEntryPoint(const char *, void **into, unsigned long long) {
#endif
  return *into = (void *)findInDriver, cudaSuccess;
}
unsigned __cudaPushCallConfiguration(dim3 grid, dim3, size_t, cudaStream_t stream) {
  return settings.emplace_back(grid.x, stream), 0;
}
cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *, size_t *, void *stream) {
  if (settings.empty()) return fail(cudaErrorMissingConfiguration);
  grid->x = settings.back().first;
  *static_cast<cudaStream_t *>(stream) = settings.back().second;
  return settings.pop_back(), cudaSuccess;
}
cudaError_t cudaPeekAtLastError() { return lastError; }
cudaError_t cudaGetLastError() {
  const cudaError_t code = lastError;
  return lastError = cudaSuccess, code;
}
cudaError_t cudaRuntimeGetVersion(int *) { return fail(cudaErrorInvalidValue); }
cudaError_t cudaGetDevice(int *device) { return *device = 0, cudaSuccess; }
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr, int) { return *value = 512, cudaSuccess; }
cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}
cudaError_t cudaFree(void *) { return unsafeCall(), cudaSuccess; }
cudaError_t cudaMalloc(void **memory, size_t) {
  const unsigned long long address = 4096 * (bufferIds.size() + 1); // The same after a reset.
  bufferIds[address] = serial++;
  return *memory = (void *)address, unsafeCall(), cudaSuccess;
}
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *other) {
  return std::swap(mode, *other), cudaSuccess;
}

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *handle, const cudaResourceDesc *resource,
                                    const cudaTextureDesc *sampler, const cudaResourceViewDesc *) {
  if (sampler->filterMode == cudaFilterModeLinear) return fail(cudaErrorInvalidFilterSetting);
  objects[*handle = serial++] = resource->res.linear.devPtr;
  return unsafeCall(), cudaSuccess;
}
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t handle) {
  require(objects.erase(handle), "an object is destroyed once");
  return unsafeCall(), cudaSuccess;
}
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *, const cudaResourceDesc *) { abort(); }
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t) { abort(); }
cudaError_t cudaGetSymbolSize(size_t *, const void *symbol) {
  return symbol == constants || symbol == constants + 1 ? cudaSuccess : fail(cudaErrorInvalidSymbol);
}
cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t, cudaMemcpyKind,
                                    cudaStream_t stream) {
  if (cudaError_t code = cudaGetSymbolSize(nullptr, symbol)) return code;
  // A graph reads the source when it runs.
  const bool isLate = find(stream).capture;
  const unsigned long long now = *static_cast<const unsigned long long *>(from);
  return queue(stream, [=] { memcpy(const_cast<void *>(symbol), isLate ? from : &now, size); });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned) {
  return streams.insert(*stream = new CUstream_st()), cudaSuccess;
}
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return streams.erase(stream), delete stream, cudaSuccess; }
cudaError_t cudaStreamQuery(cudaStream_t stream) {
  find(stream).isBroken = find(stream).capture;
  return fail(cudaErrorStreamCaptureUnsupported);
}
cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode how) {
  require(!find(stream).capture, "a stream has one capture");
  globalCaptures += how == cudaStreamCaptureModeGlobal;
  return stream->capture = new CUgraph_st(), stream->captureId = serial++, cudaSuccess;
}
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *graph) {
  *graph = find(stream).capture, stream->capture = nullptr;
  if (!stream->isBroken) return globalCaptures--, cudaSuccess;
  return stream->isBroken = false, fail(cudaErrorStreamCaptureInvalidated);
}
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status, unsigned long long *id
#if CUDART_VERSION >= 13000
                                     , cudaGraph_t *, const cudaGraphNode_t **, const cudaGraphEdgeData **, size_t *
#elif CUDART_VERSION >= 12000
                                     , cudaGraph_t *, const cudaGraphNode_t **, size_t *
#endif
) {
  const CUstream_st &on = find(stream);
  *status = on.isBroken ? cudaStreamCaptureStatusInvalidated : cudaStreamCaptureStatus(!!on.capture);
  return *id = on.captureId, cudaSuccess;
}
cudaError_t cudaGraphLaunch(cudaGraphExec_t graph, cudaStream_t stream) {
  for (const auto &step : reinterpret_cast<cudaGraph_t>(graph)->steps) step(stream);
  return cudaSuccess;
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned) {
  return events.insert(*event = new CUevent_st()), cudaSuccess;
}
cudaError_t cudaEventDestroy(cudaEvent_t event) { return find(event), events.erase(event), delete event, cudaSuccess; }
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned isExternal) {
  const CUstream_st &on = find(stream);
  require(on.capture || !isExternal, "an external record is captured");
  if (isExternal)
    on.capture->steps.push_back([event](cudaStream_t later) { cudaEventRecord(event, later); });
  else
    find(event) = {on.last, !!on.capture};
  return cudaSuccess;
}
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) { return cudaEventRecordWithFlags(event, stream, 0); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned isExternal) {
  const CUstream_st &on = find(stream);
  require(find(event).isCaptured == (on.capture && !isExternal), "a wait stays on its side of a capture");
  if (isExternal)
    on.capture->steps.push_back([event](cudaStream_t later) { cudaStreamWaitEvent(later, event, 0); });
  return on.capture ? cudaSuccess : queue(stream, nullptr, event->last);
}
cudaError_t cudaEventQuery(cudaEvent_t event) {
  require(!find(event).isCaptured, "a captured event is not asked");
  return unsafeCall(), !event->last || event->last->isDone ? cudaSuccess : cudaErrorNotReady;
}
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return cudaEventQuery(event), run(event->last), cudaSuccess; }
}
