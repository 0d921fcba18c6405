#include "checker/frontend/repair/KnownNames.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Regex.h"
#include <vector>

namespace ttidy::frontend {

using llvm::StringRef;

namespace {

struct Entry {
  llvm::StringLiteral Answer;
  llvm::StringLiteral Pattern;
};

/// What the standards don't list: POSIX, and CUDA.
constexpr Entry Headers[] = {
    {"math.h", "[jy][01n]f|M_(PI.*|[12]_PI|E|SQRT.*|LN.*|LOG.*)"},
    {"stdlib.h", "s?random|[sdl]rand48|alloca|posix_memalign"},
    {"string.h", "strn?casecmp|strdup"},
    {"sys/types.h", "uint|ushort|ulong|ssize_t"},
    {"sys/time.h", "timeval|gettimeofday"},
    {"pthread.h", "pthread_[a-z_]+"},
    {"cuda_gl_interop.h", "cuda(Graphics)?GL.*"},
    {"cudaGL.h", "cu(Graphics)?GL.*"},
    {"cuda_profiler_api.h", "cudaProfiler.*"},
    {"library_types.h", "cudaDataType(_t)?|CUDA_[RC]_[0-9]+[A-Z]+"},
    {"cuda_runtime.h", "cuda[A-Z].*|dim3|(make_)?(u?(char|short|int|long)|"
                       "float|double)[1-4]|__(host|device)__"},
    {"cuda_fp16.h", "(__)?half2?|__(float2half|half2float).*"},
    {"cuComplex.h", "(make_)?cu(Float|Double)Complex"},
    {"cuda.h", "cu(Init|(Ctx|Mem|Device|Module|Tex|Surf|Array|Stream|Event|"
               "Launch).*)|CU[a-z]+|CU_.*|CUDA_(SUCCESS|.*_DESC(RIPTOR)?)"},
    {"cufftXt.h", "cufftXt[A-Z].*|cudaLibXtDesc"},
    {"cufft.h", "cufft[A-Z].*|CUFFT_[A-Z]2[A-Z]"},
    {"optix_without_sdk.h",
     "Optix(Pipeline|Module|DeviceContext|ProgramGroup(Desc)?|Result|"
     "FunctionTable|ShaderBindingTable|TraversableHandle)|OPTIX_(SUCCESS|SBT_"
     "RECORD_.*)|"
     "optix(Launch|Trace|Get[A-Z].*|SetPayload_.*|(Direct|Continuation)Call)"},
    {"math_constants.h", "CUDART_.*_F"},
};

constexpr Entry Types[] = {
    {"unsigned char", "uchar|BYTE|UCHAR|GLubyte|GLboolean"},
    {"unsigned short", "WORD|USHORT|GLushort|GLhalf"},
    {"unsigned", "DWORD|UINT|ULONG|GLuint|GLenum|GLbitfield"},
    {"int", "BOOL|INT|LONG|HRESULT|GLint|GLsizei"},
    {"signed char", "schar|GLbyte"},
    {"long long", "LONGLONG|GLsizeiptr|GLintptr"},
    {"float", "FLOAT|GLfloat"},
    {"double", "GLdouble"},
    {"void", "GLvoid"},
    {"void *", "HANDLE|LPVOID"},
};

constexpr Entry Functions[] = {
    {"template <class... _Args> __tt_unknown {0}(_Args...);",
     "gl(MapBuffer.*|GetStringi?)|gl(u|ew).*String|glfw(Create|Get).*|"
     ".*gl.?GetProcAddress.*|(sdk|cut|shr)FindFilePath|_mm(256|512)?_.*"},
    {"template <class... _Args> int {0}(_Args...);",
     "w?gl(u|ut|ew|fw|X)?[A-Z].*|sdk[A-Z].*|shr(Log|QA|SetLog|CheckCmd).*|"
     "cut(.*Timer(Value)?|CheckCmdLineFlag|GetCmdLine.*|Compare.*|Save.*)|"
     "checkCmdLineFlag|getCmdLineArgument.*|compareData|getLastCudaError|"
     "findCuda(GL)?Device|mex(Printf|(Warn|Err)Msg.*)|_?_rdtscp?|"
     "_(lzcnt|tzcnt|pdep|pext)_u(32|64)"},
    {"template <class _Vp> decltype(_Vp::x) {0}(_Vp, _Vp);", "dot"},
    {"template <class _Vp> decltype(_Vp::x) {0}(_Vp);", "length"},
    {"template <class _Vp, class... _Args> _Vp {0}(_Vp, _Args...);",
     "normalize|cross|reflect|lerp|smoothstep|fracf?"},
    {"template <class _Tp, class = decltype(_Tp() < 0)> _Tp {0}(_Tp __v, "
     "decltype(__v) __low, decltype(__v) __high) {{ return __v < __low ? __low "
     ": __v > __high ? __high : __v; }\ntemplate <class _Vp, class _Bound, int "
     "= sizeof(_Vp::x)> _Vp {0}(_Vp, _Bound, _Bound);",
     "clamp"},
};

constexpr Entry OtherNames[] = {
    // A missing header may have had `using namespace std`.
    {"#include <iostream>\nusing std::{0};", "cout|cerr|endl|[io]stream"},
    {"#include <fstream>\nusing std::{0};", "[io]fstream"},
    {"#include <sstream>\nusing std::{0};", "[io]?stringstream"},
    {"#include <memory>\nusing std::{0};", "(unique|shared)_ptr|make_shared"},
    {"#include <{0}>\nusing std::{0};", "string|vector"},
    // What our <immintrin.h> leaves out.
    {"typedef __tt_unknown {0};", "__m(256|512)[di]?|__mmask[0-9]+"},
    {"extern const int {0};", "_(CMP|MM)_[A-Z_]+"},
    // The interop headers include OpenGL's.
    {"extern const unsigned {0};", "GL_[A-Z0-9_]+"},
};

class Table {
public:
  explicit Table(llvm::ArrayRef<Entry> Entries) {
    for (const Entry &Row : Entries)
      Rows.emplace_back(Row.Answer,
                        llvm::Regex(("^(" + Row.Pattern + ")$").str()));
  }

  StringRef lookup(StringRef Name) {
    auto [Known, IsNew] = Answers.try_emplace(Name);
    if (IsNew)
      if (auto Row = llvm::find_if(
              Rows, [&](const auto &Each) { return Each.second.match(Name); });
          Row != Rows.end())
        Known->second = Row->first;
    return Known->second;
  }

private:
  std::vector<std::pair<StringRef, llvm::Regex>> Rows;
  llvm::StringMap<StringRef> Answers; ///< A name has an error at each use.
};

} // namespace

static StringRef standardHeaderDeclaring(StringRef Name) {
  namespace stdlib = clang::tooling::stdlib;
  // These define macros such as `I`, which would rewrite the program.
  constexpr StringRef Intrusive[] = {"<complex.h>", "<tgmath.h>", "<threads.h>",
                                     "<stdatomic.h>", "<stdnoreturn.h>"};
  const size_t Scope = Name.rfind(':') + 1;
  const auto Symbol =
      stdlib::Symbol::named(Name.take_front(Scope), Name.drop_front(Scope),
                            Scope == 0 ? stdlib::Lang::C : stdlib::Lang::CXX);
  if (Symbol)
    for (const stdlib::Header &Header : Symbol->headers())
      if (!llvm::is_contained(Intrusive, Header.name()))
        return Header.name().trim("<>");
  // `std::string::npos` needs its class.
  return Name.count("::") > 1 ? standardHeaderDeclaring(Name.rsplit("::").first)
                              : StringRef();
}

StringRef headerDeclaring(StringRef Name) {
  thread_local Table Known(Headers);
  const StringRef Header = Known.lookup(Name);
  return Header.empty() ? standardHeaderDeclaring(Name) : Header;
}

StringRef customaryType(StringRef Name) {
  thread_local Table Known(Types);
  return Known.lookup(Name);
}

StringRef customaryDeclaration(StringRef Name, bool IsCalled) {
  thread_local Table Called(Functions);
  thread_local Table Others(OtherNames);
  const StringRef Function = IsCalled ? Called.lookup(Name) : "";
  return Function.empty() ? Others.lookup(Name) : Function;
}

bool isCustomaryAccessor(StringRef Member) {
  return llvm::is_contained(
      {"data", "ptr", "data_ptr", "const_data_ptr", "mutable_data_ptr"},
      Member);
}

bool needsVectorMath(StringRef Name) {
  static const llvm::Regex Pattern("^((make_)?(uchar|u?int|float|double)[234]|"
                                   "f?(min|max|abs|mod|floor)f?)$");
  return Pattern.match(Name);
}

} // namespace ttidy::frontend
