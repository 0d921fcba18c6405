// What --fix does to files: it changes the bytes that it must, or none.
#include "tests/support/Command.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <unistd.h>

using namespace testing;

namespace ttidy::test {
namespace {

/// With a gap in `<< <` and an undeclared name, which the parser has to repair.
std::string program(llvm::StringRef Target = "data",
                    llvm::StringRef Comment = "x") {
  return ("// " + Comment + R"(
texture<float> tex;
__global__ void copy(float *out) { out[0] = tex1Dfetch(tex, 0); }
void run(float *out) {
	static float *data;
	/* )" +
          Comment + " */ logging::note(1); cudaMalloc((void **)" + Target +
          R"(, 64); // kept
	cudaMemset(data, 0, 64);
	cudaBindTexture(0, tex, data, 64);
	copy<< <1, 1>> >(out);
})")
      .str();
}

constexpr const char *Migrate = " --checks=-*,texture-legacy-reference ";

class Fixing : public ToolTest {
protected:
  Fixing() {
    Folder.write("a.cu", program());
    Folder.write("b/b.cu", program());
  }

  std::string text(llvm::StringRef Name) const {
    return readFile(Folder.path(Name));
  }
  /// A program that migrates, with its reference in a header.
  void writeLegacyProject() const {
    Folder.write("p/.git/HEAD", "");
    Folder.write("p/src/t.cuh", R"(texture<float> tex;
__global__ void copy(float *out) { out[0] = tex1Dfetch(tex, 0); }
)");
    Folder.write("p/src/run.cu", R"(#include "t.cuh"
void run(float *in, float *out) {
  cudaBindTexture(0, tex, in, 64);
  copy<<<1, 1>>>(out);
}
)");
  }
  void expectUntouched() const {
    EXPECT_EQ(text("a.cu"), program());
    EXPECT_EQ(runShell(Folder, "find . -name '.texture-tidy-*'").Output, "");
  }
  /// Runs --fix, and \p Meanwhile once the fixes are worked out: a pipe that
  /// nobody reads yet halts the run with its report staged.
  ToolRun fixWhile(llvm::StringRef Meanwhile) const {
    return runShell(Folder, R"(mkfifo pipe; mkdir out
      $TIDY . --fix --output=out/report --export-fixes=pipe & tidy=$!
      until [ -n "`find b -name '.texture-tidy-*'`" ]; do kill -0 $tidy; sleep 0.01; done
      )" + Meanwhile + "; wait $tidy");
  }
};

TEST_F(Fixing, ChangesEachFileOnce) {
  EXPECT_THAT(run({".", "--fix"}).Errors, HasSubstr("fixed 2 of"));
  EXPECT_EQ(text("a.cu"), program("&data"));
  EXPECT_EQ(text("b/b.cu"), program("&data"));
  EXPECT_THAT(run({".", "--fix"}).Errors, HasSubstr("in 0 files"));
  EXPECT_EQ(text("a.cu"), program("&data"));
}

TEST_F(Fixing, ShowsUnderTheCaretAndWaitsToBeAsked) {
  EXPECT_THAT(run({"a.cu"}).Output,
              AllOf(HasSubstr("= --fix makes this change:\n    6 - "),
                    HasSubstr("(void **)&data")));
  expectUntouched();
}

TEST_F(Fixing, KeepsEncodingAndLineEnds) {
  const std::string Faulty =
      readFile(TEXTURE_TIDY_SOURCE_DIR "/examples/heat.cu");
  Folder.write("faulty", program("data", "größe") + "\n" + Faulty);
  runShell(Folder, "cp faulty fixed.cu; $TIDY fixed.cu --fix-notes");
  ASSERT_THAT(text("fixed.cu"),
              AllOf(HasSubstr("&data"),
                    HasSubstr("(now, next);\n    cudaBindTexture")));
  for (llvm::StringRef Save :
       {"iconv -f UTF-8 -t LATIN1", "iconv -f UTF-8 -t UTF-16",
        "sed 's/$/\\r/'", "tr '\\n' '\\r'", R"(sed '1s/^/\xef\xbb\xbf/')",
        R"(sed '1s/^/\xef\xbb\xbf/; s/$/\r/' | iconv -f UTF-8 -t UTF-16BE)"}) {
    ToolRun Result = runShell(Folder, "save() { " + Save + R"(; }
        save <faulty >saved.cu; $TIDY saved.cu --fix-notes
        save <fixed.cu | cmp - saved.cu >&2)");
    EXPECT_EQ(Result.Status, 0) << Save.str() << '\n' << Result.Errors;
  }
}

TEST_F(Fixing, KeepsModeAndLink) {
  EXPECT_EQ(runShell(Folder, R"(chmod 750 a.cu; ln -s a.cu link.cu
      $TIDY link.cu --fix >&2; test -L link.cu; stat -c %a a.cu)")
                .Output,
            "750\n");
  EXPECT_EQ(text("a.cu"), program("&data"));
}

TEST_F(Fixing, KeepsHardLinks) {
  // The new content is shorter, to show that nothing of the old is left.
  Folder.write("report", std::string(9000, 'x'));
  ASSERT_EQ(runShell(Folder, R"(ln a.cu twin; ln report copy
      $TIDY a.cu --fix --output=report; test a.cu -ef twin)")
                .Status,
            0);
  EXPECT_EQ(text("twin"), program("&data"));
  EXPECT_THAT(text("copy"), AllOf(HasSubstr("warning"), Not(HasSubstr("xxx"))));
}

TEST_F(Fixing, AFailureRestoresAFileWithHardLinks) {
  ASSERT_EQ(runShell(Folder, "ln a.cu twin").Status, 0);
  ToolRun Result = fixWhile("rm b/.texture-tidy-*; cat pipe >/dev/null");
  EXPECT_THAT(Result.Errors, HasSubstr("cannot write"));
  EXPECT_EQ(text("twin"), program());
  expectUntouched();
}

TEST_F(Fixing, KeepsOwnerAndGroup) {
  if (geteuid() != 0 || !isInstalled("setpriv"))
    GTEST_SKIP() << "this needs root and setpriv";
  // The second run can write the file, but can't give one away.
  EXPECT_EQ(
      runShell(Folder, R"(chown 1234:2345 a.cu b/b.cu; chmod 2774 a.cu b/b.cu
      $TIDY a.cu --fix >&2
      setpriv --bounding-set=-chown $TIDY b --fix >&2
      stat -c '%u:%g %a' a.cu b/b.cu)")
          .Output,
      "1234:2345 2774\n1234:2345 2774\n");
  EXPECT_EQ(text("a.cu"), program("&data"));
  EXPECT_EQ(text("b/b.cu"), program("&data"));
}

TEST_F(Fixing, ThePatchAppliesFromABuildFolderAndThroughLinks) {
  writeLegacyProject();
  const ToolRun Result = runShell(Folder, R"(set -f; rm -r p/.git; git init -q p
      mkdir p/build p/kept; mv p/src/t.cuh p/kept; ln -s ../kept/t.cuh p/src
      ln -s p linked; cp -a p fixed; cp -a p patched
      (cd fixed; $TIDY src --fix)" + llvm::Twine(Migrate) +
                                              R"()
      (cd p/build; $TIDY ../src --fix-diff)" + Migrate +
                                              R"() >fixes.patch
      (cd linked; git apply ../fixes.patch); patch -d patched -p1 <fixes.patch
      for each in p patched; do diff -r --no-dereference -x .git fixed $each >&2; done)");
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  EXPECT_THAT(Result.Errors,
              HasSubstr("apply the patch in '" + Folder.path("p") + "'"));
  EXPECT_THAT(text("p/kept/t.cuh"), Not(HasSubstr("texture<float>")));
}

TEST_F(Fixing, AMigrationIsExportedWholeOrNotAtAll) {
  if (!isInstalled("clang-apply-replacements-22"))
    GTEST_SKIP() << "clang-apply-replacements-22 is not installed";
  writeLegacyProject();
  const std::string Apply = std::string("set -f; cd p; $TIDY .") + Migrate +
                            "--export-fixes=../out/fixes.yaml; cd ..; "
                            "clang-apply-replacements-22 out; ";
  Folder.write("out/fixes.yaml", "");
  EXPECT_EQ(runShell(Folder, "cp -a p old; " + Apply + "diff -r p old").Status,
            0);
  EXPECT_THAT(text("out/fixes.yaml"), HasSubstr("since it creates a file"));

  // Once the header is there, nothing is missing.
  const ToolRun Whole = runShell(
      Folder, std::string("cp -a p fixed; (set -f; cd fixed; $TIDY . --fix") +
                  Migrate + "); cp -rn fixed/. p || true; " + Apply +
                  "diff -r p fixed");
  EXPECT_EQ(Whole.Status, 0) << Whole.Output << Whole.Errors;
  EXPECT_THAT(text("p/src/t.cuh"), Not(HasSubstr("texture<float>")));
}

TEST_F(Fixing, ThePatchAppliesWithGit) {
  Folder.write("c d.cu", llvm::join(llvm::split(program(), '\n'), "\r\n"));
  ASSERT_EQ(
      runShell(Folder, "git init -q; $TIDY . --fix-diff >fixes.patch").Status,
      0);
  expectUntouched();
  ASSERT_EQ(runShell(Folder, "git apply fixes.patch").Status, 0);
  EXPECT_EQ(text("b/b.cu"), program("&data"));
  EXPECT_EQ(text("c d.cu"),
            llvm::join(llvm::split(program("&data"), '\n'), "\r\n"));
}

TEST_F(Fixing, ExportedFixesApplyWithClangsTool) {
  if (!isInstalled("clang-apply-replacements-22"))
    GTEST_SKIP() << "clang-apply-replacements-22 is not installed";
  Folder.write("a.cu", "\xef\xbb\xbf" + program("data", "größe"));
  ToolRun Result =
      runShell(Folder, R"(mkdir out; $TIDY . --export-fixes=out/fixes.yaml
      clang-apply-replacements-22 out)");
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  EXPECT_EQ(text("a.cu"), "\xef\xbb\xbf" + program("&data", "größe"));
  EXPECT_EQ(text("b/b.cu"), program("&data"));
}

TEST_F(Fixing, SARIFCountsColumnsInUTF16) {
  Folder.write("a.cu", program("data", "größe"));
  llvm::json::Value Log = llvm::cantFail(llvm::json::parse(
      run({"a.cu", "--format=sarif", "--checks=-*,*-target"}).Output));
  const llvm::json::Value *Part = &Log;
  for (llvm::StringRef Key :
       {"runs", "results", "fixes", "artifactChanges", "replacements"}) {
    const llvm::json::Array *List = Part->getAsObject()->getArray(Key);
    ASSERT_THAT(List, Pointee(SizeIs(1))) << Key.str();
    Part = &List->front();
  }
  EXPECT_EQ(*Part, llvm::cantFail(llvm::json::parse(R"({
      "deletedRegion": {"startLine": 6, "startColumn": 52, "endLine": 6, "endColumn": 52},
      "insertedContent": {"text": "&"}})")));
}

TEST_F(Fixing, AFullDiskChangesNoFile) {
  Folder.write("b/b.cu", program("data", std::string(8000, 'x')));
  ToolRun Result =
      runShell(Folder, "ulimit -f 8; $TIDY . --fix --quiet >/dev/null");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("cannot write"));
  expectUntouched();
}

TEST_F(Fixing, AnInterruptChangesNoFile) {
  // The shell has a background job ignore SIGINT; this takes the same way.
  EXPECT_NE(fixWhile("kill -TERM $tidy").Status, 0);
  expectUntouched();
}

TEST_F(Fixing, AFileThatChangedMeanwhileHoldsBackAll) {
  ToolRun Result = fixWhile("echo '// mine' >>b/b.cu; cat pipe >/dev/null");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("b.cu' changed while it was checked"));
  EXPECT_EQ(text("b/b.cu"), program() + "// mine\n");
  expectUntouched();
}

TEST_F(Fixing, LeavesWhatIsOutsideTheProject) {
  ToolRun Result = runShell(
      Folder, "cd b; git init -q; ln -s ../a.cu link.cu; $TIDY . --fix");
  EXPECT_THAT(Result.Errors, HasSubstr("'link.cu' lies outside the project"));
  EXPECT_EQ(text("b/b.cu"), program("&data"));
  expectUntouched();
}

TEST_F(Fixing, LeavesWhatIsExcludedOrReadOnly) {
  Folder.write("b/b.cu", "#include \"../a.cu\"\n");
  Folder.write("c.cu", program());
  Folder.write(".texture-tidy", "Exclude: [a.cu]\n");
  EXPECT_THAT(runShell(Folder, "chmod a-w c.cu; $TIDY . --fix").Errors,
              HasSubstr("'c.cu' is read-only"));
  EXPECT_EQ(text("c.cu"), program());
  expectUntouched();
}

TEST_F(Fixing, LeavesWhatIsSuppressed) {
  const std::string Silenced = replaced(program(), "kept", "NOLINT");
  Folder.write("a.cu", Silenced);
  run({"a.cu", "--fix"});
  EXPECT_EQ(text("a.cu"), Silenced);
}

TEST_F(Fixing, NamesTheSecondOfTwoThatConflict) {
  Folder.write("a.cu", R"(texture<int> t;
__global__ void bump(int *a, int *b) {
  int i = threadIdx.x;
  a[i] = __ldg(&a[(tex1Dfetch(t, i), i + 1)]);
  b[i] = 0;
}
void run(int *a, int *b) {
  cudaBindTexture(0, t, b, 128);
  bump<<<1, 32>>>(a, b);
}
)");
  EXPECT_THAT(
      run({"a.cu", "--fix-notes"}).Errors,
      AllOf(HasSubstr("it overlaps another"), HasSubstr("fixed 1 of 2")));
  EXPECT_THAT(text("a.cu"), HasSubstr("= __ldg(&a[(b[i], i + 1)]);"));
}

} // namespace
} // namespace ttidy::test
