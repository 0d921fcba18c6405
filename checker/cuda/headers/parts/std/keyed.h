// Our sets, and what our maps share with them.
#pragma once

#include "sequence.h"
#include <bits/stringfwd.h>

// The analysis answers these, the same way for the same arguments.
extern "C" {
void *__tt_entry(const void *, long) noexcept;
long __tt_text_number(const void *) noexcept;
}

namespace std {
namespace __tt {

template <class _Key>
typename enable_if<is_scalar<_Key>::value && !is_floating_point<_Key>::value &&
                       !is_member_pointer<_Key>::value,
                   long>::type
__number_of(const _Key &__key, int) {
  return (long)__key;
}
inline long __number_of(const string &__key, int) {
  return __tt_text_number(__builtin_addressof(__key));
}
template <class _Key> long __number_of(const _Key &, long) {
  return __tt_lost_number();
}

// The two ways to compare keys. Elements of equal rank stay in the order of
// their insertion.
template <class _Key, class _Less> struct __by_order {
  mutable _Less __less;
  __by_order() : __less() {}
  __by_order(const _Less &__given) : __less(__given) {}
  bool __before(const _Key &__a, const _Key &__b) const {
    return __less(__a, __b);
  }
  bool __same(const _Key &__a, const _Key &__b) const {
    return __same(
        __a, __b,
        integral_constant<bool, is_same<_Less, less<_Key>>::value &&
                                    (is_scalar<_Key>::value ||
                                     is_same<_Key, string>::value)>());
  }
  bool __same(const _Key &__a, const _Key &__b, true_type) const {
    return __a == __b;
  }
  bool __same(const _Key &__a, const _Key &__b, false_type) const {
    return !__less(__a, __b) && !__less(__b, __a);
  }
};

template <class _Key, class _Equal> struct __by_equality {
  __by_equality() {}
  __by_equality(size_t) {}
  bool __before(const _Key &, const _Key &) const { return false; }
  bool __same(const _Key &__a, const _Key &__b) const {
    return _Equal()(__a, __b);
  }
};

// A container that is too long to search, or that was filled out of sight,
// keeps one of these for each key that is asked for.
struct __entry {
  void *__element;
  bool __is_present;
};

template <class _Key, class _Tp, class _Seen, class _Compare>
class __keyed : public __container<_Tp, _Seen, _Compare> {
  typedef __container<_Tp, _Seen, _Compare> _Base;

public:
  typedef _Key key_type;
  using typename _Base::const_iterator;
  using typename _Base::iterator;

  __keyed() {}
  template <class _Given, class = typename enable_if<
                              is_convertible<_Given, _Compare>::value>::type>
  explicit __keyed(const _Given &__given) : __compare(__given) {}
  __keyed(initializer_list<_Tp> __values) { insert(__values); }
  template <class _It, class = __if_iterator<_It>>
  __keyed(_It __first, _It __last) {
    insert(__first, __last);
  }

  iterator find(const _Key &__key) { return __find(__key); }
  const_iterator find(const _Key &__key) const { return __find(__key); }
  size_t count(const _Key &__key) const { return contains(__key); }
  bool contains(const _Key &__key) const {
    return this->__is_short() ? __search(__key) != this->__count
                              : __entry_for(__key).__is_present;
  }
  iterator lower_bound(const _Key &__key) const {
    return this->__place(this->__first_where([&](const _Tp &__each) {
      return !__compare.__before(__key_of(__each), __key);
    }));
  }
  iterator upper_bound(const _Key &__key) const {
    return this->__place(__rank(__key));
  }

  template <class... _Args> pair<iterator, bool> emplace(_Args &&...__args) {
    _Tp *__element = this->__make(std::forward<_Args>(__args)...);
    if (!contains(__key_of(*__element)))
      return {__add(__element), true};
    const iterator __earlier = __find(__key_of(*__element));
    __element->~_Tp();
    return {__earlier, false};
  }
  template <class... _Args>
  iterator emplace_hint(const_iterator, _Args &&...__args) {
    return emplace(std::forward<_Args>(__args)...).first;
  }
  pair<iterator, bool> insert(const _Tp &__value) { return emplace(__value); }
  pair<iterator, bool> insert(_Tp &&__value) {
    return emplace(std::move(__value));
  }
  iterator insert(const_iterator, const _Tp &__value) {
    return emplace(__value).first;
  }
  template <class _It, class = __if_iterator<_It>>
  void insert(_It __first, _It __last) {
    for (; __first != __last; ++__first)
      emplace(*__first);
  }
  void insert(initializer_list<_Tp> __values) {
    insert(__values.begin(), __values.end());
  }

  iterator erase(const_iterator __first, const_iterator __last) {
    return _Base::erase(__first, __last);
  }
  iterator erase(const_iterator __at) {
    if (this->__is_short())
      return _Base::erase(__at);
    // The row stays, since it is what the other keys' entries belong to.
    __entry_for(__key_of(*__at)).__is_present = false;
    ((_Tp *)*__at.__slot)->~_Tp();
    *__at.__slot = (void *)__tt_lost_number();
    this->__count = __tt_lost_number();
    return {__at.__slot + 1, __at.__row, __at.__end};
  }
  size_t erase(const _Key &__key) {
    if (!contains(__key))
      return 0;
    erase(const_iterator(__find(__key)));
    return 1;
  }

  void reserve(size_t) {}
  void rehash(size_t) {}

protected:
  static const _Key &__key_of(const _Tp &__element) {
    return *(const _Key *)__builtin_addressof(__element);
  }
  __entry &__entry_for(const _Key &__key) const {
    return *(__entry *)__tt_entry(this->__row, __tt::__number_of(__key, 0));
  }
  long __search(const _Key &__key) const {
    return this->__first_where([&](const _Tp &__each) {
      return __compare.__same(__key_of(__each), __key);
    });
  }
  long __rank(const _Key &__key) const {
    return this->__first_where([&](const _Tp &__each) {
      return __compare.__before(__key, __key_of(__each));
    });
  }

  iterator __find(const _Key &__key) const {
    if (this->__is_short())
      return this->__place(__search(__key));
    __entry &__known = __entry_for(__key);
    void **__slot = &__known.__element;
    return {__slot, __slot, __known.__is_present ? nullptr : __slot};
  }

  iterator __add(_Tp *__element) {
    // A key whose rank is unknown goes last, which keeps the others in sight.
    long __index = __rank(__key_of(*__element));
    if (!__tt_is_constant(__index))
      __index = this->__count;
    this->__put(__index, __element);
    __entry_for(__key_of(*__element)) = {__element, true};
    return this->__place(__index);
  }

private:
  _Compare __compare;
};

} // namespace __tt
} // namespace std
