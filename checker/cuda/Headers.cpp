#include "checker/cuda/Headers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string_view>

namespace ttidy::cuda {
namespace {

using namespace std::string_view_literals;

struct Header {
  std::string_view Name;
  std::string_view Text;
};

constexpr Header Embedded[] = {
#include "EmbeddedHeaders.inc"
};

/// Headers that only lead to another.
struct Aliases {
  llvm::StringLiteral Folder;
  llvm::StringLiteral Text;
  llvm::StringLiteral Names;
};

/// Device functions and references, which the prelude has declared already.
constexpr llvm::StringLiteral DeviceHeaders =
    "common_functions.h cuda_surface_types.h cuda_texture_types.h "
    "device_atomic_functions.h device_double_functions.h device_functions.h "
    "device_launch_parameters.h math_functions.h sm_11_atomic_functions.h "
    "sm_12_atomic_functions.h sm_13_double_functions.h "
    "sm_20_atomic_functions.h sm_20_intrinsics.h sm_30_intrinsics.h "
    "sm_32_atomic_functions.h sm_32_intrinsics.h sm_35_atomic_functions.h "
    "sm_35_intrinsics.h sm_60_atomic_functions.h sm_61_intrinsics.h "
    "surface_functions.h surface_indirect_functions.h "
    "texture_fetch_functions.h texture_indirect_functions.h";

/// Ours even beside a toolkit: the real Thrust hides its launches too deep.
constexpr llvm::StringLiteral ThrustHeaders =
    "binary_search.h device_allocator.h device_malloc_allocator.h merge.h "
    "set_operations.h transform_scan.h system/cuda/detail/par.h "
    "adjacent_difference.h complex.h copy.h count.h device_free.h "
    "device_malloc.h "
    "device_ptr.h device_vector.h distance.h equal.h execution_policy.h "
    "extrema.h fill.h find.h for_each.h functional.h gather.h generate.h "
    "host_vector.h inner_product.h logical.h memory.h pair.h partition.h "
    "random.h reduce.h remove.h replace.h reverse.h scan.h scatter.h "
    "sequence.h sort.h swap.h system_error.h tabulate.h transform.h "
    "transform_reduce.h tuple.h unique.h universal_vector.h version.h "
    "iterator/constant_iterator.h iterator/counting_iterator.h "
    "iterator/discard_iterator.h iterator/permutation_iterator.h "
    "iterator/transform_iterator.h iterator/zip_iterator.h "
    "system/cuda/execution_policy.h";
constexpr llvm::StringLiteral IncludeThrust =
    "#include \"/texture-tidy-builtin/parts/thrust.h\"\n";

constexpr Aliases AliasTable[] = {
    {"overlay/thrust/", IncludeThrust, ThrustHeaders},
    {"include/thrust/", IncludeThrust, ThrustHeaders},
    {"overlay/", "#include <cuda_runtime.h>\n", DeviceHeaders},
    {"include/", "#include <cuda_runtime.h>\n", DeviceHeaders},
    {"include/", "#include <cuda_runtime.h>\n",
     "channel_descriptor.h cuda_device_runtime_api.h driver_functions.h"},
    {"include/", "#include <driver_types.h>\n",
     "builtin_types.h device_types.h surface_types.h texture_types.h"},
    {"include/", "#include \"../parts/attributes.h\"\n",
     "host_config.h host_defines.h"},
    {"include/crt/", "#include \"../../parts/attributes.h\"\n",
     "host_config.h host_defines.h"},
    {"include/", "#include <cuda_d3d11_interop.h>\n",
     "cuda_d3d9_interop.h cuda_d3d10_interop.h"},
    {"include/cub/", "#include \"/texture-tidy-builtin/parts/cub.h\"\n",
     "cub.cuh block/block_load.cuh block/block_store.cuh "
     "block/block_reduce.cuh block/block_scan.cuh warp/warp_reduce.cuh "
     "warp/warp_scan.cuh iterator/tex_obj_input_iterator.cuh"},
    {"include/hip/", "#include \"/texture-tidy-builtin/parts/hip.h\"\n",
     "hip_runtime.h hip_runtime_api.h hip_texture_types.h hip_vector_types.h "
     "texture_types.h channel_descriptor.h device_functions.h "
     "math_functions.h"},
    {"include/hip/", "#include <cuda_fp16.h>\n", "hip_fp16.h"},
    {"include/hip/", "#include <cooperative_groups.h>\n",
     "hip_cooperative_groups.h"},
    {"include/", "#include \"/texture-tidy-builtin/parts/asynchronous.h\"\n",
     "cuda/barrier cuda/pipeline cooperative_groups/memcpy_async.h"},
    {"include/cuda/std/", "#include <cuda/atomic>\n", "atomic"},
    {"include/cupy/",
     "#include \"/texture-tidy-builtin/parts/thrust/complex.h\"\n"
     "using thrust::complex;\nusing thrust::polar;\n",
     "complex.cuh"},
    {"include/cuda/std/",
     "#include \"/texture-tidy-builtin/parts/thrust/complex.h\"\n"
     "namespace cuda { namespace std { using namespace ::thrust; } }\n",
     "complex"},
    // The real one has no bodies, and nothing at all for a host compiler.
    {"overlay/", "#include \"/texture-tidy-builtin/include/mma.h\"\n", "mma.h"},
    {"include/nvtx3/", "#include <nvToolsExt.h>\n", "nvToolsExt.h"},
    {"include/cooperative_groups/", "#include <cooperative_groups.h>\n",
     "reduce.h scan.h"},
    // The wider vector extensions take longer to parse than most programs.
    {"clang/include/", "#include <nmmintrin.h>\n", "immintrin.h x86intrin.h"},
};

} // namespace

llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> makeHeaderFileSystem() {
  auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto Add = [&](const llvm::Twine &Name, llvm::StringRef Text) {
    Files->addFile(HeaderRoot + Name, 0,
                   llvm::MemoryBuffer::getMemBuffer(Text));
  };
  for (const Header &File : Embedded)
    Add(File.Name, File.Text);
  for (const Aliases &Group : AliasTable)
    for (llvm::StringRef Name : llvm::split(Group.Names, ' '))
      Add(Group.Folder + Name, Group.Text);
  return Files;
}

std::optional<std::string> bundledSpelling(llvm::StringRef Name) {
  std::optional<std::string> Found;
  auto Compare = [&](llvm::StringRef Path) {
    if (Path.consume_front("include/") && Path.equals_insensitive(Name))
      Found = Path.str();
  };
  for (const Header &File : Embedded)
    Compare(File.Name);
  for (const Aliases &Group : AliasTable)
    for (llvm::StringRef Alias : llvm::split(Group.Names, ' '))
      Compare((Group.Folder + Alias).str());
  return Found;
}

static bool isNameCharacter(char C) { return llvm::isAlnum(C) || C == '_'; }

/// In the order in which they build on each other.
constexpr RestHeader Rest[] = {{"rest/runtime.h", "__DRIVER_TYPES_H__"},
                               {"rest/driver.h", "__cuda_cuda_h__"},
                               {"rest/cublas.h", "CUBLAS_API_H_"},
                               {"rest/cufft.h", "_CUFFT_H_"},
                               {"rest/curand.h", "CURAND_H_"}};

static llvm::StringRef textOf(std::string_view Name) {
  return std::ranges::find(Embedded, Name, &Header::Name)->Text;
}

const RestHeader *restHeaderNaming(llvm::StringRef Name) {
  if (!Name.starts_with_insensitive("cu"))
    return nullptr;
  static const llvm::StringMap<const RestHeader *> Index = [] {
    llvm::StringMap<const RestHeader *> Words;
    for (const RestHeader &File : Rest)
      for (llvm::StringRef Text = textOf(File.Name); !Text.empty();) {
        const llvm::StringRef Word = Text.take_while(isNameCharacter);
        Words.try_emplace(Word, &File);
        Text = Text.drop_front(Word.size()).drop_until(isNameCharacter);
      }
    return Words;
  }();
  return Index.lookup(Name);
}

llvm::StringRef apiFunction(llvm::StringRef Name) {
  constexpr std::string_view Declarers[] = {
      "include/cuda.h", "include/cuda_runtime_api.h", "parts/reference_api.h"};
  Name = Name.split('_').first;
  if (!Name.starts_with("cu"))
    return {};
  const std::string Declared = (" " + Name + "(").str();
  for (const Header &File : Embedded)
    if (llvm::is_contained(Declarers, File.Name) &&
        llvm::StringRef(File.Text).contains(Declared))
      return Name;
  return {};
}

bool isOfCompiledFramework(llvm::StringRef Qualified) {
  Qualified.consume_front("::");
  auto IsIn = [&](std::initializer_list<llvm::StringRef> Scopes) {
    return llvm::any_of(Scopes, [&](llvm::StringRef Scope) {
      return Qualified.starts_with(Scope);
    });
  };
  return IsIn({"cv::", "at::", "torch::", "py::", "pybind11::"}) &&
         !IsIn({"cv::cudev::", "at::native::"}) &&
         !Qualified.contains("::device::") && !Qualified.contains("::detail::");
}

std::string frameworkHeaderFor(llvm::StringRef Written) {
  constexpr std::pair<llvm::StringRef, llvm::StringRef> ByPrefix[] = {
      {"opencv2/", "opencv.h"},
      {"opencv2\\", "opencv.h"},
      {"ATen/", "torch.h"},
      {"c10/", "torch.h"},
      {"torch/csrc/", "torch.h"},
      {"torch/serialize/", "torch.h"},
      {"torch/all.h", "torch.h"},
      {"torch/autograd.h", "torch.h"},
      {"torch/cuda.h", "torch.h"},
      {"torch/custom_class.h", "torch.h"},
      {"torch/nn.h", "torch.h"},
      {"torch/nn/", "torch.h"},
      {"torch/extension.h", "torch.h"},
      {"torch/library.h", "torch.h"},
      {"torch/python.h", "torch.h"},
      {"torch/script.h", "torch.h"},
      {"torch/torch.h", "torch.h"},
      {"torch/types.h", "torch.h"}};
  auto PathOf = [](llvm::StringRef Ours) {
    return (HeaderRoot + "frameworks/" + Ours).str();
  };
  for (auto [Prefix, Ours] : ByPrefix)
    if (Written.starts_with(Prefix))
      return PathOf(Ours);
  if (Written.consume_front("Kokkos_") && Written.consume_back(".hpp") &&
      llvm::all_of(Written, llvm::isAlpha))
    return PathOf("kokkos.h");
  return "";
}

} // namespace ttidy::cuda
