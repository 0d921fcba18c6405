#include "checker/frontend/KnownNames.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSwitch.h"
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

constexpr Entry Headers[] = {
    {"math.h",
     "(a?(sin|cos|tan)h?|atan2|sqrt|cbrt|pow|exp2?|expm1|log(2|10|1p|b)?|ilogb|"
     "fabs|floor|ceil|trunc|l{0,2}(round|rint)|fmod|fmin|fmax|fdim|hypot|erfc?|"
     "[lt]gamma|ldexp|frexp|modf|scalbl?n|remainder|remquo|nextafter|copysign|"
     "nan|[jy][01n])f?|is(nan|inf|finite|normal)|signbit|M_(PI.*|[12]_PI|E|"
     "SQRT.*|LN.*|LOG.*)|INFINITY|NAN|HUGE_VALF?"},
    {"stdlib.h", "(m|c|re)alloc|free|exit|atexit|abort|ato[ifl]|strto(u?l+|d|f)"
                 "|s?rand(om)?|[sdl]rand48|abs|qsort|getenv|system|alloca|"
                 "posix_memalign|RAND_MAX|EXIT_(SUCCESS|FAILURE)"},
    {"stdio.h",
     "v?(f|s|sn)?(printf|scanf)|f(open|close|read|write|flush|seek|tell|gets|"
     "puts|eof)|puts|getchar|putchar|perror|std(in|out|err)|FILE|EOF|SEEK_.*"},
    {"string.h", "mem(set|cpy|move|cmp)|str(n?(cpy|cat|cmp|casecmp)|len|r?chr|"
                 "str|tok|dup|error)"},
    {"time.h", "time|time_t|clock|clock_t|CLOCKS_PER_SEC"},
    {"stdint.h", "u?int(8|16|32|64|ptr)_t|U?INT(8|16|32|64)_M(IN|AX)|SIZE_MAX"},
    {"stddef.h", "size_t|ptrdiff_t|NULL|offsetof"},
    {"sys/types.h", "uint|ushort|ulong|ssize_t"},
    {"limits.h", "U?(CHAR|SHRT|INT|LONG|LLONG)_M(IN|AX)|CHAR_BIT"},
    {"float.h", "(FLT|DBL)_(MIN|MAX|EPSILON)"},
    {"assert.h", "assert"},
    {"type_traits", "std::((is|remove)_.*|(enable_if|conditional|decay)(_t)?)"},
    {"utility", "std::(swap|move|forward|pair|make_pair|exchange|declval)"},
    {"algorithm", "std::(min|max|sort|fill|copy|find|(min|max)_element)"},
    {"limits", "std::numeric_limits"},
    {"memory", "std::((unique|shared)_ptr|make_(unique|shared))"},
    {"vector", "std::vector"},
    {"initializer_list", "std::initializer_list"},
    {"array", "std::array"},
    {"map", "std::map"},
    {"set", "std::set"},
    {"tuple", "std::(tuple|make_tuple|tie)"},
    {"functional", "std::function"},
    {"string", "std::(string|to_string)"},
    {"stdexcept", "std::(exception|(runtime|logic)_error|invalid_argument)"},
    {"iostream", "std::(cout|cerr|cin|endl|ostream)"},
    {"sstream", "std::(basic_)?[io]?stringstream"},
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

StringRef headerDeclaring(StringRef Name) {
  static const Table Known(Headers);
  StringRef Header = Known.lookup(Name);
  if (!Header.empty() || !Name.consume_front("std::"))
    return Header;
  return llvm::StringSwitch<StringRef>(Known.lookup(Name))
      .Case("math.h", "cmath")
      .Case("stdlib.h", "cstdlib")
      .Case("stdio.h", "cstdio")
      .Case("string.h", "cstring")
      .Case("time.h", "ctime")
      .Case("stdint.h", "cstdint")
      .Case("stddef.h", "cstddef")
      .Default("");
}

StringRef customaryType(StringRef Name) {
  static const Table Known(Types);
  return Known.lookup(Name);
}

} // namespace ttidy::frontend
