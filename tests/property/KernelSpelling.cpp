#include "tests/property/KernelSpelling.h"
#include <map>

namespace ttidy::test {

static std::string spellTerm(const Term &T) {
  const std::map<char, std::string> Words{{'I', "i"},
                                          {'A', std::to_string(T.A)},
                                          {'B', std::to_string(T.B)},
                                          {'S', "shift"},
                                          {'F', "first"}};
  std::string Text;
  for (char C : T.Form->Text)
    Text += Words.contains(C) ? Words.at(C) : std::string(1, C);
  return Text;
}

std::string spellBody(const Kernel &K,
                      const std::array<std::string, TextureCount> &Fetches,
                      std::set<std::string> &Declarations) {
  std::string Text = "int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
                     "float sum = 1;\n";
  for (const Access &A : K.Accesses) {
    std::string Index = spellTerm(A.Index);
    if (A.Base)
      Index.insert(0, std::to_string(A.Base) + " + (").append(")");
    if (A.Guard.Form != &Always)
      Text += "if (" + spellTerm(A.Guard) + ") ";
    if (A.IsStore && A.IsOpaque) {
      Declarations.insert("__device__ void unseenUse(float *, float);\n");
      Text += "unseenUse(&out[" + Index + "], sum);\n";
    } else if (A.IsStore) {
      Text += "out[" + Index + "] = sum;\n";
    } else if (A.IsOpaque) {
      Declarations.insert("__device__ int unseenIndex(int);\n");
      Text += "sum += " + Fetches[A.Texture] + "unseenIndex(" + Index + "));\n";
    } else {
      Text += "sum += " + Fetches[A.Texture] + Index + ");\n";
    }
  }
  return Text;
}

} // namespace ttidy::test
