#include "checker/frontend/KnownNames.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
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
    {"cuda_profiler_api.h", "cudaProfiler.*"},
    {"cuda_runtime.h", "cuda[A-Z].*|dim3|(make_)?(u?(char|short|int|long)|"
                       "float|double)[1-4]|__(host|device)__"},
    {"cuda_fp16.h", "(__)?half2?|__(float2half|half2float).*"},
    {"cuComplex.h", "(make_)?cu(Float|Double)Complex"},
    {"cuda.h", "cu(Init|(Ctx|Mem|Device|Module|Tex|Surf|Array|Stream|Event|"
               "Launch).*)|CU[a-z]+|CU_.*|CUDA_(SUCCESS|.*_DESC(RIPTOR)?)"},
    {"cufft.h", "cufft[A-Z].*|CUFFT_[A-Z]2[A-Z]"},
    {"math_constants.h", "CUDART_.*_F"},
};

constexpr Entry Types[] = {
    {"unsigned char", "uchar|BYTE|UCHAR|GLubyte|GLboolean"},
    {"unsigned short", "WORD|USHORT|GLushort"},
    {"unsigned", "DWORD|UINT|ULONG|GLuint|GLenum|GLbitfield"},
    {"int", "BOOL|INT|LONG|HRESULT|GLint|GLsizei"},
    {"long long", "LONGLONG"},
    {"float", "FLOAT|GLfloat"},
    {"double", "GLdouble"},
    {"void", "GLvoid"},
    {"void *", "HANDLE|LPVOID"},
};

class Table {
public:
  explicit Table(llvm::ArrayRef<Entry> Entries) {
    for (const Entry &Row : Entries)
      Rows.emplace_back(Row.Answer,
                        llvm::Regex(("^(" + Row.Pattern + ")$").str()));
  }

  StringRef lookup(StringRef Name) const {
    for (const auto &[Answer, Pattern] : Rows)
      if (Pattern.match(Name))
        return Answer;
    return {};
  }

private:
  std::vector<std::pair<StringRef, llvm::Regex>> Rows;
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
  static const Table Known(Headers);
  const StringRef Header = Known.lookup(Name);
  return Header.empty() ? standardHeaderDeclaring(Name) : Header;
}

StringRef customaryType(StringRef Name) {
  static const Table Known(Types);
  return Known.lookup(Name);
}

} // namespace ttidy::frontend
