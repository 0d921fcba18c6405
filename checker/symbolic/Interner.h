// A set of nodes that are each made once. Most are made from a part that is
// itself new, so a part keeps the first few that were made from it. Looking
// there stays in the processor's cache, which a large hash table does not.
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_INTERNER_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_INTERNER_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ttidy::analysis {

/// The base of what an Interner holds.
struct Interned {
  const Interned *Elder = nullptr; ///< Was made before it from the same part.
  uint32_t Hash = 0;
  uint8_t Elders = 0; ///< Last, so that a node's small fields fill the padding.
};

/// `Latest` is a field of one of a node's parts. Equal nodes must choose the
/// same part.
template <typename Node> class Interner {
public:
  const Node *find(const Node *Latest, uint32_t Hash,
                   llvm::function_ref<bool(const Node &)> IsMeant) const {
    for (const Node *Each = Latest; Each;
         Each = static_cast<const Node *>(Each->Elder))
      if (Each->Hash == Hash && IsMeant(*Each))
        return Each;
    if (!isFull(Latest))
      return nullptr;
    auto Found = Rest.find_as(Query{Hash, IsMeant});
    return Found == Rest.end() ? nullptr : Found->second;
  }

  const Node *add(const Node *&Latest, uint32_t Hash, Node *Fresh) {
    Fresh->Hash = Hash;
    if (isFull(Latest)) {
      Rest.insert({Hash, Fresh});
      return Fresh;
    }
    Fresh->Elder = Latest;
    Fresh->Elders = Latest ? Latest->Elders + 1 : 0;
    return Latest = Fresh;
  }

private:
  static constexpr int KeptByPart = 4;

  /// With its hash at hand, a probe or a rehash need not fetch the node.
  using Slot = std::pair<uint32_t, const Node *>;
  struct Query {
    uint32_t Hash;
    llvm::function_ref<bool(const Node &)> IsMeant;
  };
  struct SlotInfo {
    static Slot getEmptyKey() { return {0, nullptr}; }
    static Slot getTombstoneKey() { return {1, nullptr}; }
    static unsigned getHashValue(Slot Held) { return Held.first; }
    static unsigned getHashValue(const Query &Asked) { return Asked.Hash; }
    static bool isEqual(Slot A, Slot B) { return A == B; }
    static bool isEqual(const Query &Asked, Slot Held) {
      return Asked.Hash == Held.first && Held.second &&
             Asked.IsMeant(*Held.second);
    }
  };

  static bool isFull(const Node *Latest) {
    return Latest && Latest->Elders + 1 == KeptByPart;
  }

  llvm::DenseSet<Slot, SlotInfo> Rest;
};

} // namespace ttidy::analysis

#endif
