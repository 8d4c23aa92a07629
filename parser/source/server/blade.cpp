#include "parser/source/server/mask.h"
#include "parser/text/search.h"
#include "parser/text/word_table.h"

namespace vuescope::server {
namespace {

enum Directive : uint8_t { Silent = 1, Prints = 2, Opens = 4, Branches = 8 };

unsigned directiveNamed(Text name)
{
    static constexpr auto directives = [] {
        WordTable<uint8_t, 128> table;
        table.mark(Opens, u"if unless isset empty auth guest can cannot canany env production hasSection "
                          u"sectionMissing error forelse session");
        table.mark(Branches, u"else elseif elseauth elseguest elsecan elsecannot elsecanany");
        table.mark(Prints, u"json js lang choice yield");
        table.mark(Silent, u"extends section show stop append overwrite parent include includeIf includeWhen "
                           u"includeUnless includeFirst each "
                           u"component slot props aware foreach for while continue break switch case default push "
                           u"pushOnce pushIf prepend stack "
                           u"once inject use csrf method vite dump dd class style checked selected disabled readonly "
                           u"required livewire "
                           u"livewireStyles livewireScripts routes inertia fragment php verbatim unset");
        return table;
    }();
    return directives.find(name);
}

/// Returns where reading goes on.
size_t maskDirective(Mask &mask, size_t at)
{
    const Text text = mask.file();
    const size_t nameEnd = skipWhile(text, at + 1, isWordCharacter);
    const Text name = text.substr(at + 1, nameEnd - at - 1);
    const size_t open = skipWhile(text, nameEnd, [](char16_t c) { return c == u' ' || c == u'\t'; });
    const bool hasArguments = unitAt(text, open) == u'(';
    const bool closes = name.starts_with(u"end") && name.size() > 3;
    const unsigned sort = directiveNamed(closes ? name.substr(3) : name);
    // `@error="…"` is Vue's. An application's own directive shows by its parentheses.
    const bool isListener = u"=.:-"sv.contains(unitAt(text, nameEnd));
    if (name.empty() || isWordCharacter(unitAt(text, at - 1)) || isListener ||
        (sort == 0 && !closes && open != nameEnd) || (sort == 0 && !closes && !hasArguments)) {
        return nameEnd;
    }
    const size_t end = hasArguments && !closes ? mask.afterCode(u")", open + 1)
                       : name == u"php"        ? mask.after(u"@endphp", nameEnd)
                                               : nameEnd;
    if (closes && sort == Opens) {
        mask.closeBlock(at);
    } else if (sort == Branches || (name == u"empty" && !hasArguments)) {
        mask.startBranch(at);
    } else if (sort == Opens) {
        mask.openBlock(at);
    }
    sort == Prints && !closes ? mask.fill(at, end) : mask.blank(at, end);
    return name == u"verbatim" ? std::min(findText(text, u"@endverbatim", end), text.size()) : end;
}

size_t maskBladeTag(Mask &mask, size_t at)
{
    const Text rest = mask.file().substr(at + 1);
    const Text name = rest.substr(rest.starts_with(u'/') ? 1 : 0);
    size_t end = at + 1;
    if (rest.starts_with(u"?php") || rest.starts_with(u"?=")) {
        end = mask.after(u"?>", at);
        const bool prints = rest.starts_with(u"?=") || rest.substr(skipWhile(rest, 4, isSpace)).starts_with(u"echo");
        prints ? mask.fill(at, end) : mask.blank(at, end);
    } else if (name.starts_with(u"x-") || name.starts_with(u"livewire:")) {
        // The server's own components, whose bindings are PHP.
        end = mask.afterCode(u">", at);
        mask.blank(at, end);
    }
    return end;
}

} // namespace

void maskBlade(Mask &mask)
{
    const Text text = mask.file();
    for (size_t at = 0; (at = text.find_first_of(u"@{<", at)) != notFound;) {
        const Text rest = text.substr(at);
        const size_t start = at++;
        if (rest.starts_with(u"{{--")) {
            mask.blank(start, at = mask.after(u"--}}", start));
        } else if (rest.starts_with(u"{{") || rest.starts_with(u"{!!")) {
            mask.fill(start, at = mask.after(rest[1] == u'{' ? u"}}"sv : u"!!}"sv, start));
        } else if (rest.starts_with(u"@{{") || rest.starts_with(u"@@")) {
            // The sign hands what follows on as it is.
            mask.blank(start, at);
            at = rest[1] == u'@' ? at + 1 : mask.after(u"}}", start);
        } else if (rest.front() != u'{') {
            at = rest.front() == u'@' ? maskDirective(mask, start) : maskBladeTag(mask, start);
        }
    }
}

} // namespace vuescope::server
