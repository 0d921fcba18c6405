// Each kind of fix, applied to a faulty input: it builds, and nothing is left.
#include "tests/support/Command.h"
#include "llvm/Support/Path.h"

using namespace testing;

namespace ttidy::test {
namespace {

struct FixCase {
  std::string Input; ///< Under test-inputs/, in its rule's folder.
  bool IsSafe = false;
  std::string Written; ///< What the file has only after the fix.
};

class FixedHazard : public ToolTest, public WithParamInterface<FixCase> {
protected:
  FixedHazard() { Folder.write("a.cu", Before); }

  ToolRun check(const std::string &Option = "--quiet") const {
    return run({"a.cu", "--checks=" + Rule, Option});
  }
  std::string text() const { return readFile(Folder.path("a.cu")); }

  const std::string Rule = llvm::sys::path::parent_path(GetParam().Input).str();
  const std::string Before = readFile(TEXTURE_TIDY_SOURCE_DIR "/test-inputs/" +
                                      GetParam().Input + "_bad.cu");
};

TEST_P(FixedHazard, IsGoneAndLeavesNoOther) {
  ASSERT_THAT(check().places(), Contains(EndsWith(Rule)));
  ASSERT_THAT(Before, Not(HasSubstr(GetParam().Written)));
  check("--fix");
  EXPECT_EQ(text() != Before, GetParam().IsSafe);
  check("--fix-notes");
  EXPECT_THAT(text(), HasSubstr(GetParam().Written));
  ToolRun After = check();
  EXPECT_EQ(After.Status, 0);
  EXPECT_EQ(After.Output, "");
}

TEST_P(FixedHazard, Builds) {
  if (!isInstalled("nvcc"))
    GTEST_SKIP() << "nvcc is not installed";
  check("--fix-notes");
  ASSERT_NE(text(), Before);
  ToolRun Built =
      runShell(Folder, "nvcc -c -std=c++17 -include " TEXTURE_TIDY_SOURCE_DIR
                       "/runtime-check/include/texture_references.h a.cu");
  EXPECT_EQ(Built.Status, 0) << Built.Errors;
}

const FixCase Cases[] = {
    {"texture-allocation-target/missing_ampersand_member", true,
     "(void **)&vertices"},
    {"texture-early-destroy/right_after_launch", true,
     "  cudaStreamSynchronize(0);\n  cudaDestroy"},
    {"texture-leak/local_handle", true,
     "Synchronize();\n  cudaDestroyTextureObject(in);\n"},
    {"texture-stale-binding/swap_without_rebind", false,
     "\n    cudaBindTexture2D(NULL, field, now,"},
    {"texture-stale-binding/handles_swapped_too", false,
     "std::swap(srcTex, dstTex);"},
    {"texture-stale-copy/volume_feedback", false, "\n    cudaMemcpy3D(&copy);"},
    {"texture-extent/bind_size_in_elements", false,
     "dataTex, data, n * sizeof(float))"},
    {"texture-extent/sizeof_pointer", false, "sizeInBytes = n * sizeof(float)"},
    {"texture-extent/pitch_in_elements", false, "h, w * sizeof(float))"},
    {"texture-extent/image_store_by_column", false, "at.x * sizeof(T)"},
    {"texture-sampler-mode/filtered_integers", false, "= cudaFilterModePoint"},
    {"texture-sampler-mode/flat_helper_for_volume", false,
     "addressMode[2] = cudaAddressModeClamp"},
    {"texture-fetch-mismatch/fetch_on_array", false, "tex1D(curveTex"},
    {"texture-alignment/volume_of_any_size", false,
     "offsetBytes / sizeof(float)"},
    {"texture-stream-race/event_never_recorded", false,
     "cudaEventRecord(done, producer)"},
    {"texture-lifetime/count_from_an_earlier_kernel", false,
     "cudaDeviceSynchronize();\n  cudaDestroyTextureObject(image)"},
    {"texture-in-place/bump_own_element", false, "= cells[at] + 0.25f"},
    {"texture-readonly-load/ldg_halves", false, "= data[n - 1 - i]"},
    {"texture-readonly-load/restrict_parameters", false,
     "smooth(const float *in,"},
};

INSTANTIATE_TEST_SUITE_P(, FixedHazard, ValuesIn(Cases), [](const auto &Case) {
  return testName(Case.param.Input);
});

class UnfixedHazard : public ToolTest,
                      public WithParamInterface<std::string> {};

TEST_P(UnfixedHazard, GetsNoEditThatWouldNotHelp) {
  Folder.write("a.cu", readFile(TEXTURE_TIDY_SOURCE_DIR "/test-inputs/" +
                                GetParam() + "_bad.cu"));
  ToolRun Result =
      run({"a.cu", "--checks=texture-leak", "--fix-notes", "--fix-diff"});
  EXPECT_THAT(Result.Errors, HasSubstr("warning:"));
  EXPECT_EQ(Result.Output, "");
}

INSTANTIATE_TEST_SUITE_P(
    , UnfixedHazard,
    Values("texture-extent/allocated_in_elements",
           "texture-fetch-mismatch/byte_flags_wide_channel",
           "texture-lifetime/bound_across_unmap",
           "texture-leak/corner_scores_each_frame"),
    [](const auto &Case) { return testName(Case.param); });

} // namespace
} // namespace ttidy::test
