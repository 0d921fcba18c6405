#include "checker/base/TimeTrace.h"
#include "llvm/Support/JSON.h"

namespace ttidy {

using namespace llvm;

constexpr unsigned ShortestMicroseconds = 500;

static bool IsTraced = false;

static json::Array &collected() {
  static json::Array Events;
  return Events;
}

static void traceThread() {
  timeTraceProfilerInitialize(ShortestMicroseconds, "texture-tidy");
}

void startTimeTrace() {
  IsTraced = true;
  traceThread();
}

TracedThread::TracedThread() {
  if (IsTraced)
    traceThread();
}

TracedThread::~TracedThread() {
  if (IsTraced)
    timeTraceProfilerFinishThread();
}

void restartTimeTrace() {
  if (!IsTraced)
    return;
  timeTraceProfilerCleanup();
  traceThread();
}

std::string takeTimeTrace() {
  if (!IsTraced)
    return "";
  SmallString<0> Text;
  raw_svector_ostream OS(Text);
  timeTraceProfilerWrite(OS);
  restartTimeTrace();
  return Text.str().str();
}

void addTimeTrace(StringRef OfWorker) {
  if (OfWorker.empty())
    return;
  json::Value Trace = cantFail(json::parse(OfWorker));
  json::Object &Fields = *Trace.getAsObject();
  // Each trace counts from its own start, and ends with totals of its own.
  const int64_t Start = Fields.getInteger("beginningOfTime").value_or(0);
  for (json::Value &Each : *Fields.getArray("traceEvents")) {
    json::Object &Event = *Each.getAsObject();
    if (Event.getString("ph") == "M" ||
        Event.getString("name").value_or("").starts_with("Total "))
      continue;
    Event["ts"] = Start + Event.getInteger("ts").value_or(0);
    collected().push_back(std::move(Each));
  }
}

std::string finishTimeTrace() {
  addTimeTrace(takeTimeTrace());
  std::string Text;
  raw_string_ostream(Text) << json::Value(
      json::Object{{"traceEvents", std::exchange(collected(), {})}});
  return Text + '\n';
}

} // namespace ttidy
