#pragma once

#include <QString>

#include <git2.h>
#include <git2/sys/repository.h>

// libgit2 brings a dozen libraries for the network with it, which would double the time that each program takes to
// start. So it is loaded only where there is a repository to read or a patch to write.
namespace vuescope {

/// Returns why the library cannot be used, or an empty string. It must come before any use of LIBGIT2.
QString startLibgit2();
QFunctionPointer libgit2Function(const char *name);

} // namespace vuescope

/// The library's function of that name.
#define LIBGIT2(name)                                                                                                  \
    ([] {                                                                                                              \
        static const auto function = reinterpret_cast<decltype(&(name))>(vuescope::libgit2Function(#name));            \
        return function;                                                                                               \
    }())
