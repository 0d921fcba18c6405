#include "checker/driver/inputs/CompileDatabase.h"
#include "checker/driver/inputs/CompilerFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace ttidy::driver {
namespace {

class Flags : public testing::Test {
protected:
  CompilerFlags translate(StringRef Command) {
    return translateFlags(splitCommand(Command), "/build", Files);
  }
  std::string clang(StringRef Command) {
    return join(translate(Command).Clang, " ");
  }
  void addFile(StringRef Path, StringRef Text) {
    Files.addFile(Path, 0, MemoryBuffer::getMemBufferCopy(Text));
  }

  vfs::InMemoryFileSystem Files;
};

TEST_F(Flags, KeepOnlyWhatBearsOnParsing) {
  EXPECT_EQ(
      clang("ccache nvcc -ccbin /usr/bin/g++ -O3 -gencode "
            "arch=compute_20,code=sm_20 -Xptxas -DNO -I inc -isystem=/sys "
            "-D A=1 -UB --std c++14 -x cu -c a.cu -o -Ia.o"),
      "-D__OPTIMIZE__ --offload-arch=sm_20 -I/build/inc -isystem/sys -DA=1 -UB "
      "-std=c++14 -xcuda");
}

TEST_F(Flags, NeverLoadOrWriteAnything) {
  EXPECT_EQ(
      clang("clang++ -fplugin=a.so -Xclang -load -Xclang b.so -MD -MF a.d "
            "-fpass-plugin=c.so --config=d.cfg -B. -save-temps -Wp,-MD,e.d "
            "-Xclang -include-pch -Xclang p.pch"),
      "--host-compiler=clang");
}

TEST_F(Flags, NameTheCompilersVersions) {
  Files.addFile("/sdk/include/cuda.h", 0,
                MemoryBuffer::getMemBuffer("#define CUDA_VERSION 12040\n"));
  EXPECT_EQ(clang("/sdk/bin/nvcc -ccbin=/usr/bin/x86_64-linux-gnu-g++-9"),
            "--cuda-version=12.04 --host-compiler=gcc-9");
  EXPECT_EQ(clang("/absent/cuda-10.2/bin/nvcc"), "--cuda-version=10.2");
  EXPECT_EQ(clang("g++-11 clang_port.cpp"), "--host-compiler=gcc-11");
}

TEST_F(Flags, CommasMakeListsOnlyForNvcc) {
  EXPECT_EQ(clang(R"(nvcc -DA,B -I/a,/b '-DF(a\,b)' '-DS="x,y"')"),
            R"(-DA -DB -I/a -I/b -DF(a,b) -DS="x,y")");
  EXPECT_EQ(clang("g++ -DA,B --define-macro=C,D"), "-DA,B -DC -DD");
}

TEST_F(Flags, ReachInsideHostFlags) {
  EXPECT_EQ(clang("nvcc -Xcompiler -fPIC,-DA --compiler-options '-DB -Wall' "
                  R"(-Xcompiler ',"-DC","-g"' '-Xcompiler="-DD -DE"' -Wp,-DF)"),
            "-DA -DB -DC -DD -DE -DF");
}

TEST_F(Flags, SlashesStartFlagsOnlyForCl) {
  EXPECT_EQ(
      clang("CL.exe /nologo /DA=b/c /D B /UC /Iinc /external:I /sys /FIpch.h "
            "/std:c++17 /Users/me/a.cpp"),
      "-DA=b/c -DB -UC -I/build/inc -isystem/sys -include pch.h -std=c++17");
  EXPECT_EQ(clang("nvcc -Xcompiler /EHsc,/DA /Inputs/a.cu"), "-DA");
}

TEST(CompileDatabase, SplitsEachCommandAsItsSystemDoes) {
  auto WordsOf = [](const std::string &Command) {
    CompileDatabase Database = cantFail(CompileDatabase::parse(
        R"([{"directory": ".", "file": "a.cu", "command": ")" + Command +
            "\"}]",
        "/p"));
    return join(Database.commands().front().Words, "|");
  };
  EXPECT_EQ(WordsOf(R"(nvcc -Ia\\ b)"), "nvcc|-Ia b");
  EXPECT_EQ(WordsOf(R"(nvcc -o a.exe -Ia\\ b)"), "nvcc|-o|a.exe|-Ia b");
  EXPECT_EQ(WordsOf(R"(nvcc.exe -Ia\\ b)"), R"(nvcc.exe|-Ia\|b)");
  EXPECT_EQ(WordsOf(R"(nvcc -ID:\\ b)"), R"(nvcc|-ID:\|b)");
}

TEST_F(Flags, DefineWhatNvccDefines) {
  EXPECT_EQ(clang("nvcc -rdc=true --extended-lambda"),
            "-D__CUDACC_RDC__ -D__CUDACC_EXTENDED_LAMBDA__");
  EXPECT_EQ(clang("nvcc -rdc false"), "");
  EXPECT_EQ(clang("nvcc -G -g -Xcompiler -fopenmp,-mssse3 -Xptxas -O3 -O0"),
            "-D__CUDACC_DEBUG__ -D_OPENMP=201511 -D__SSSE3__ -D__SSE3__ "
            "-U__OPTIMIZE__");
  EXPECT_EQ(clang("g++ -O -DA"), "-D__OPTIMIZE__ -DA");
  EXPECT_EQ(clang("cl -Od -Ob2 /openmp"), "-D_OPENMP=200203");
}

TEST_F(Flags, NameTheArchitectures) {
  EXPECT_EQ(clang("nvcc -arch native -arch=sm_90a "
                  "--generate-code=arch=compute_35,code=[compute_35,sm_35]"),
            "--offload-arch=sm_90a --offload-arch=sm_35");
  EXPECT_EQ(clang("nvcc -gencode code=sm_86,arch=compute_80"),
            "--offload-arch=sm_80");
}

TEST_F(Flags, FindTheDefaultStream) {
  for (StringRef Command :
       {"--default-stream per-thread", "-default-stream=per-thread",
        "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"})
    EXPECT_EQ(translate(Command).PerThreadDefaultStream, true) << Command.str();
  CompilerFlags Both = translate("--default-stream per-thread");
  Both.append(translate("-O2"));
  EXPECT_EQ(Both.PerThreadDefaultStream, true);
  Both.append(translate("--default-stream legacy"));
  EXPECT_EQ(Both.PerThreadDefaultStream, false);
}

TEST_F(Flags, ForcedIncludesFallBackOnTheSearchPath) {
  addFile("/build/here.h", "");
  EXPECT_EQ(clang("nvcc --pre-include here.h,cstdint"),
            "-include /build/here.h -include cstdint");
}

TEST_F(Flags, ReadOptionsFilesInPlace) {
  addFile("/build/a.rsp", "-I\"/a b\"\r\n@b.rsp");
  addFile("/build/b.rsp", "\xEF\xBB\xBF-DB");
  EXPECT_EQ(clang("nvcc -DA --options-file a.rsp -DC"), "-DA -I/a b -DB -DC");
}

TEST_F(Flags, OptionsFilesThatNameThemselvesEnd) {
  addFile("/build/a.rsp", "@a.rsp @a.rsp");
  EXPECT_EQ(translate("nvcc @a.rsp").Problems,
            std::vector<std::string>{"options files nest without end"});
}

TEST(CompileDatabase, LendsTheNearestCommandToAnUnlistedFile) {
  CompileDatabase Database = cantFail(CompileDatabase::parse(R"([
    {"directory": "/p/b", "file": "../x/a.cpp", "command": "first 'a b'"},
    {"directory": "/p/b", "file": "../x/a.cpp", "command": "again"},
    {"directory": "/p", "file": "x/k.cu", "arguments": ["cuda"]},
    {"directory": "y", "file": "z.cu", "command": "far"}])",
                                                             "/p"));
  EXPECT_EQ(Database.commands().size(), 3U);
  auto WordsFor = [&](StringRef File) {
    return join(Database.commandFor(File)->Words, "|");
  };
  EXPECT_EQ(WordsFor("/p/x/a.cpp"), "first|a b");
  EXPECT_EQ(WordsFor("/p/x/new.cuh"), "cuda");
  EXPECT_EQ(WordsFor("/p/y/new.cpp"), "far");
}

TEST(CompileDatabase, NamesTheDamagedEntry) {
  auto Reason = [](StringRef Json) {
    return toString(CompileDatabase::parse(Json, "/").takeError());
  };
  EXPECT_EQ(Reason(R"([{"directory": "/", "file": 1}])"),
            "expected string at commands[0].file");
  EXPECT_EQ(Reason(R"([{"directory": "/", "file": "a.cu"}])"),
            "expected 'command' or 'arguments' at commands[0]");
}

} // namespace
} // namespace ttidy::driver
