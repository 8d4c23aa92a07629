#include "parser/js/tree.h"

namespace vuescope::js {

#define VUESCOPE_JS_SPELLING(name) #name,

QString nameOf(Kind kind)
{
    static constexpr const char *names[] = {VUESCOPE_JS_KINDS(VUESCOPE_JS_SPELLING)};
    return names[static_cast<size_t>(kind)];
}

QString nameOf(Role role)
{
    static constexpr const char *names[] = {VUESCOPE_JS_ROLES(VUESCOPE_JS_SPELLING)};
    QString name = names[static_cast<size_t>(role)];
    name.front() = name.front().toLower();
    return name;
}

#undef VUESCOPE_JS_SPELLING

bool isListed(Role role, Kind parent)
{
    constexpr Kind withListedBody[] = {Kind::Program,     Kind::BlockStatement,  Kind::ClassBody,
                                       Kind::StaticBlock, Kind::TSInterfaceBody, Kind::TSModuleBlock};
    return role >= Role::Arguments || (role == Role::Consequent && parent == Kind::SwitchCase) ||
           (role == Role::Body && std::ranges::contains(withListedBody, parent));
}

} // namespace vuescope::js
