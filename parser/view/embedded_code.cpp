#include "parser/view/embedded_code.h"

namespace vuescope {

js::Tree EmbeddedCode::parse(Arena &arena, js::Language language) const
{
    language.typeScript = language.typeScript || isTypeScript;
    js::ParseOptions options{.goal = declares() ? js::Goal::Parameters : js::Goal::Expression, .language = language};
    js::Tree tree = js::parse(code, options, arena);
    if (tree.error && form == Form::Handler) {
        options.goal = js::Goal::FunctionBody;
        js::Tree statements = js::parse(code, options, arena);
        if (!statements.error || statements.error->range.start > tree.error->range.start) {
            return statements;
        }
    }
    return tree;
}

} // namespace vuescope
