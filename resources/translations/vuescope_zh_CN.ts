<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Badge</name>
    <message>
        <source>its only content is text that can change.</source>
        <translation>其唯一的内容是可能变化的文本。</translation>
    </message>
    <message>
        <source>its class is bound.</source>
        <translation>其 class 是绑定的。</translation>
    </message>
    <message>
        <source>its style is bound.</source>
        <translation>其 style 是绑定的。</translation>
    </message>
    <message>
        <source>some props are bound, and an update compares only those.</source>
        <translation>部分 prop 是绑定的，更新时只比较这些 prop。</translation>
    </message>
    <message>
        <source>the names of its props can change, so an update compares them all.</source>
        <translation>其 prop 的名称可能变化，因此更新时要全部比较。</translation>
    </message>
    <message>
        <source>it has a listener or a property that server-rendered HTML cannot carry.</source>
        <translation>它带有服务端渲染的 HTML 无法携带的监听器或 DOM 属性。</translation>
    </message>
    <message>
        <source>its children never change their order.</source>
        <translation>其子节点的顺序不会变化。</translation>
    </message>
    <message>
        <source>its children are matched by key.</source>
        <translation>其子节点按 key 匹配。</translation>
    </message>
    <message>
        <source>its children have no key, and are matched by position.</source>
        <translation>其子节点没有 key，按位置匹配。</translation>
    </message>
    <message>
        <source>a ref, a directive or a hook has to see each update.</source>
        <translation>有 ref、指令或钩子需要得知每次更新。</translation>
    </message>
    <message>
        <source>its slots depend on a condition, a loop or an outer variable, so it updates with its parent.</source>
        <translation>其插槽依赖条件、循环或外层变量，因此会随父组件一起更新。</translation>
    </message>
    <message>
        <source>only comments make it a fragment.</source>
        <translation>它只是因为注释才成为片段。</translation>
    </message>
    <message>
        <source>it is in a long run of static content, which becomes one string of HTML.</source>
        <translation>它位于一长段静态内容中，这段内容会变成一个 HTML 字符串。</translation>
    </message>
    <message>
        <source>nothing in it can change, so it is created once.</source>
        <translation>其中没有会变化的内容，因此只创建一次。</translation>
    </message>
    <message>
        <source>it is a root, or can be replaced as a whole, so it keeps its own list of what can change inside.</source>
        <translation>它是根节点，或可能被整体替换，因此自行记录内部可能变化的节点。</translation>
    </message>
</context>
<context>
    <name>Behaviour</name>
    <message>
        <source>it has no render code</source>
        <translation>它没有渲染代码</translation>
    </message>
    <message>
        <source>its templates are not the same ones</source>
        <translation>前后的模板对不上</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>It renders the same.</source>
        <translation>渲染结果相同。</translation>
    </message>
    <message>
        <source>It renders the same, but the sample data missed a branch.</source>
        <translation>渲染结果相同，但示例数据未走到某个分支。</translation>
    </message>
    <message>
        <source>Not verified: %1.</source>
        <translation>未验证：%1。</translation>
    </message>
    <message>
        <source>It renders differently.
Before: %1
After:  %2
Data:   %3</source>
        <translation>渲染结果不同。
之前：%1
之后：%2
数据：%3</translation>
    </message>
    <message>
        <source>No template has changed.</source>
        <translation>没有模板被修改。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Report the problems in files and folders.</source>
        <translation>报告文件和文件夹中的问题。</translation>
    </message>
    <message>
        <source>Print the tree, scanner events, diagnostics and render code as JSON.</source>
        <translation>以 JSON 输出语法树、扫描事件、诊断和渲染代码。</translation>
    </message>
    <message>
        <source>Print the steps that the parser takes.</source>
        <translation>输出解析器执行的各个步骤。</translation>
    </message>
    <message>
        <source>Find the elements that match a CSS-like selector.</source>
        <translation>查找与类 CSS 选择器匹配的元素。</translation>
    </message>
    <message>
        <source>Usage: vuescope-cli COMMAND [options] PATH...
Inspects Vue templates.

Commands:
</source>
        <translation>用法：vuescope-cli 命令 [选项] 路径...
检查 Vue 模板。

命令：
</translation>
    </message>
    <message>
        <source>
&quot;vuescope-cli COMMAND --help&quot; lists a command&apos;s options; &quot;--version&quot; prints the version.
</source>
        <translation>
“vuescope-cli 命令 --help”列出该命令的选项；“--version”输出版本。
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The compiler to agree with. By default the project&apos;s, else 2.7.</source>
        <translation>以哪个版本的编译器为准。默认取项目的版本，否则为 2.7。</translation>
    </message>
    <message>
        <source>How to read the files. By default their names and content tell.</source>
        <translation>如何读取文件。默认根据文件名和内容判断。</translation>
    </message>
    <message>
        <source>The output format.</source>
        <translation>输出格式。</translation>
    </message>
    <message>
        <source>Also report what breaks in Vue 3.</source>
        <translation>同时报告在 Vue 3 中会失效的内容。</translation>
    </message>
    <message>
        <source>The mildest severity that gives exit status 1: error (the default), warning, tip or migration.</source>
        <translation>使退出状态为 1 的最低级别：error（默认）、warning、tip 或 migration。</translation>
    </message>
    <message>
        <source>By default only on a terminal, and not if NO_COLOR is set.</source>
        <translation>默认仅在终端中且未设置 NO_COLOR 时启用。</translation>
    </message>
    <message>
        <source>For example: el-table &gt; template[slot-scope]</source>
        <translation>例如：el-table &gt; template[slot-scope]</translation>
    </message>
    <message>
        <source>Files, folders, or - for standard input.</source>
        <translation>文件、文件夹，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it takes %3</source>
        <translation>--%1 不能是“%2”；可选值为 %3</translation>
    </message>
    <message>
        <source>--options must be a JSON object, such as %1</source>
        <translation>--options 必须是 JSON 对象，例如 %1</translation>
    </message>
    <message>
        <source>name at least one file or folder, or - for standard input</source>
        <translation>请至少指定一个文件或文件夹，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>no command was given</source>
        <translation>未指定命令</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;</source>
        <translation>未知命令“%1”</translation>
    </message>
    <message>
        <source>%1; the commands are %2</source>
        <translation>%1；可用命令有 %2</translation>
    </message>
    <message>
        <source>cannot write the output</source>
        <translation>无法写入输出</translation>
    </message>
    <message>
        <source>bad selector at column %1: %2</source>
        <translation>选择器第 %1 列有误：%2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked: %1</source>
        <translation>
            <numerusform>已检查 %n 个文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Vue&apos;s compilerOptions, as JSON. By default those of the project&apos;s build.</source>
        <translation>Vue 的 compilerOptions，以 JSON 表示。默认使用项目构建的选项。</translation>
    </message>
    <message>
        <source>In folders, skip what matches this pattern. It may be given several times.</source>
        <translation>在文件夹中跳过与此模式匹配的内容。可以多次指定。</translation>
    </message>
    <message>
        <source>In folders, also read what Git ignores.</source>
        <translation>在文件夹中也读取被 Git 忽略的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 个文件无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>no .vue file and no other template was found</source>
        <translation>没有找到 .vue 文件或其他模板</translation>
    </message>
    <message>
        <source>%1: no template that can be read
</source>
        <translation>%1：没有可读取的模板
</translation>
    </message>
    <message>
        <source>Run each template&apos;s render function in a sandbox, and print the HTML.</source>
        <translation>在沙箱中运行每个模板的渲染函数，并输出 HTML。</translation>
    </message>
    <message>
        <source>A script that exports Vue 2&apos;s modules and directives. It runs in a sandbox.</source>
        <translation>导出 Vue 2 的 modules 和 directives 的脚本。它在沙箱中运行。</translation>
    </message>
    <message>
        <source>The data to render with, as JSON. By default it is made up to suit each template.</source>
        <translation>渲染所用的数据，JSON 格式。默认按每个模板的需要生成。</translation>
    </message>
    <message>
        <source>--plugin is for Vue 2&apos;s compiler, and Vue 3&apos;s has no modules</source>
        <translation>--plugin 用于 Vue 2 的编译器，Vue 3 的编译器没有 modules</translation>
    </message>
    <message>
        <source>Fix files in place. To compare behaviour, it runs their templates&apos; code in a sandbox.</source>
        <translation>就地修复文件。为比较行为，会在沙箱中运行其模板代码。</translation>
    </message>
    <message>
        <source>Pass over the problems with this code. It may be given several times.</source>
        <translation>忽略带有此代码的问题。可多次给出。</translation>
    </message>
    <message>
        <source>Also make the changes that are right only once the project runs on Vue 3.</source>
        <translation>同时进行只有项目运行在 Vue 3 上才正确的修改。</translation>
    </message>
    <message>
        <source>Print a patch, and write nothing.</source>
        <translation>输出补丁，不写入任何文件。</translation>
    </message>
    <message>
        <source>Also change the files that would then render differently.</source>
        <translation>同时修改那些渲染结果会不同的文件。</translation>
    </message>
    <message>
        <source>Report only what this file does not list.</source>
        <translation>只报告此文件未列出的问题。</translation>
    </message>
    <message>
        <source>List all that is found in this file, and succeed.</source>
        <translation>把发现的全部问题写入此文件，并以成功退出。</translation>
    </message>
    <message>
        <source>--disable: no problem has the code &quot;%1&quot;</source>
        <translation>--disable：没有代码为“%1”的问题</translation>
    </message>
    <message>
        <source>name the files or folders to fix</source>
        <translation>请指定要修复的文件或文件夹</translation>
    </message>
    <message>
        <source>it is not a baseline</source>
        <translation>它不是基线文件</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>left unchanged; --accept would fix %n problem(s).</source>
        <translation>
            <numerusform>未修改；--accept 可修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>已修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>No fix: %1</source>
        <translation>无法修复：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 to fix in %n file(s), %2 left</source>
        <translation>
            <numerusform>%n 个文件中有 %1 处可修复，剩余 %2 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fixed in %n file(s), %2 left</source>
        <translation>
            <numerusform>已在 %n 个文件中修复 %1 处，剩余 %2 处</numerusform>
        </translation>
    </message>
    <message>
        <source>not written.</source>
        <translation>未写入。</translation>
    </message>
    <message>
        <source>Until the project has Vue 3, check it with --vue 3.5.</source>
        <translation>在项目升级到 Vue 3 之前，请用 --vue 3.5 检查。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) to fix.</source>
        <translation>
            <numerusform>有 %n 个问题待修复。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>`&lt;%1&gt;` is never closed.</source>
        <translation>`&lt;%1&gt;` 没有闭合。</translation>
    </message>
    <message>
        <source>Add `&lt;/%1&gt;` where the element should end.</source>
        <translation>在元素应结束的位置加上 `&lt;/%1&gt;`。</translation>
    </message>
    <message>
        <source>The template ends in `%1`, which is not a complete tag.</source>
        <translation>模板以 `%1` 结尾，这不是完整的标签。</translation>
    </message>
    <message>
        <source>Finish the tag, or write a literal `&lt;` as `&amp;lt;`.</source>
        <translation>补全标签，或把字面的 `&lt;` 写成 `&amp;lt;`。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is a second root element, and Vue 2 renders only the first.</source>
        <translation>`&lt;%1&gt;` 是第二个根元素，而 Vue 2 只渲染第一个。</translation>
    </message>
    <message>
        <source>Wrap the roots in one element, or chain them with `v-if` and `v-else`.</source>
        <translation>用一个元素包住所有根元素，或用 `v-if` 和 `v-else` 把它们连起来。</translation>
    </message>
    <message>
        <source>This template is only text, with no element to hold it.</source>
        <translation>此模板只有文本，没有容纳它的元素。</translation>
    </message>
    <message>
        <source>Put the text inside an element such as `&lt;span&gt;`.</source>
        <translation>把文本放进 `&lt;span&gt;` 之类的元素。</translation>
    </message>
    <message>
        <source>`v-for` would turn the root into a list of elements.</source>
        <translation>`v-for` 会把根元素变成一组元素。</translation>
    </message>
    <message>
        <source>Wrap the list in one element.</source>
        <translation>用一个元素包住列表。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` can stand for several nodes, so it cannot be the root.</source>
        <translation>`&lt;%1&gt;` 可能代表多个节点，因此不能作为根元素。</translation>
    </message>
    <message>
        <source>Wrap it in a real element such as `&lt;div&gt;`.</source>
        <translation>用 `&lt;div&gt;` 之类的真实元素包住它。</translation>
    </message>
    <message>
        <source>`%1` lies outside the root element and is dropped.</source>
        <translation>`%1` 位于根元素之外，会被丢弃。</translation>
    </message>
    <message>
        <source>Move the text inside the root element, or delete it.</source>
        <translation>把文本移入根元素，或将其删除。</translation>
    </message>
    <message>
        <source>`%1` stands between two branches of a `v-if` and is dropped.</source>
        <translation>`%1` 位于 `v-if` 的两个分支之间，会被丢弃。</translation>
    </message>
    <message>
        <source>Move it into one of the branches, or after the last one.</source>
        <translation>把它移入某个分支，或移到最后一个分支之后。</translation>
    </message>
    <message>
        <source>`%1` does not follow an element with `v-if`, so `&lt;%2&gt;` is dropped.</source>
        <translation>`%1` 前面没有带 `v-if` 的元素，因此 `&lt;%2&gt;` 会被丢弃。</translation>
    </message>
    <message>
        <source>Put this element directly after one with `v-if` or `v-else-if`.</source>
        <translation>把此元素紧接在带 `v-if` 或 `v-else-if` 的元素之后。</translation>
    </message>
    <message>
        <source>The argument in `%1` holds a space, a quote, `&lt;`, `&gt;` or `/`, which an attribute name cannot.</source>
        <translation>`%1` 的参数含有空格、引号、`&lt;`、`&gt;` 或 `/`，而属性名不能包含这些字符。</translation>
    </message>
    <message>
        <source>Move the expression into a computed property and name that between the brackets.</source>
        <translation>把表达式移到计算属性中，再在方括号里写它的名字。</translation>
    </message>
    <message>
        <source>`%1` is given more than once on this element.</source>
        <translation>`%1` 在此元素上出现了不止一次。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>只保留其中一个。</translation>
    </message>
    <message>
        <source>The value of `%1` is taken literally: interpolation works only in text.</source>
        <translation>`%1` 的值按字面处理：插值只在文本中有效。</translation>
    </message>
    <message>
        <source>Bind the attribute with `:%1`, and write an expression as its value.</source>
        <translation>用 `:%1` 绑定该属性，并把值写成表达式。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has side effects, so Vue leaves it out of the template.</source>
        <translation>`&lt;%1&gt;` 有副作用，因此 Vue 不把它放进模板。</translation>
    </message>
    <message>
        <source>Move its content into the component&apos;s own script or style.</source>
        <translation>把其内容移到组件自己的脚本或样式中。</translation>
    </message>
    <message>
        <source>A `&lt;template&gt;` renders no element that could carry this key.</source>
        <translation>`&lt;template&gt;` 不渲染元素，无法携带这个 key。</translation>
    </message>
    <message>
        <source>Put the key on the elements inside it.</source>
        <translation>把 key 放在其内部的元素上。</translation>
    </message>
    <message>
        <source>A `&lt;slot&gt;` may expand to several elements, so its key is ignored.</source>
        <translation>`&lt;slot&gt;` 可能展开为多个元素，因此它的 key 会被忽略。</translation>
    </message>
    <message>
        <source>Put the key on an element around the slot.</source>
        <translation>把 key 放在包住插槽的元素上。</translation>
    </message>
    <message>
        <source>The key `%1` is the loop&apos;s index, so `&lt;transition-group&gt;` cannot tell which item moved.</source>
        <translation>key `%1` 是循环的索引，`&lt;transition-group&gt;` 无法判断哪一项移动了。</translation>
    </message>
    <message>
        <source>Use something that identifies the item, such as its id.</source>
        <translation>使用能标识该项的值，例如它的 id。</translation>
    </message>
    <message>
        <source>This list of `&lt;%1&gt;` components has no key, so their state can end up on the wrong item.</source>
        <translation>这组 `&lt;%1&gt;` 组件没有 key，它们的状态可能落到错误的项上。</translation>
    </message>
    <message>
        <source>Add a `:key` that identifies each item.</source>
        <translation>加上能标识每一项的 `:key`。</translation>
    </message>
    <message>
        <source>`v-once` has no effect here, because the `v-for` around it has no key.</source>
        <translation>外层的 `v-for` 没有 key，因此这里的 `v-once` 不起作用。</translation>
    </message>
    <message>
        <source>Add a `:key` to the element with `v-for`.</source>
        <translation>给带 `v-for` 的元素加上 `:key`。</translation>
    </message>
    <message>
        <source>`%1` does not have the form `item in list`.</source>
        <translation>`%1` 不符合 `item in list` 的形式。</translation>
    </message>
    <message>
        <source>Write `item in list` or `(item, index) in list`.</source>
        <translation>写成 `item in list` 或 `(item, index) in list`。</translation>
    </message>
    <message>
        <source>`%1` cannot name a loop variable.</source>
        <translation>`%1` 不能用作循环变量名。</translation>
    </message>
    <message>
        <source>Use an identifier or a destructuring pattern.</source>
        <translation>使用标识符或解构模式。</translation>
    </message>
    <message>
        <source>This `v-for` lacks the name of a loop variable.</source>
        <translation>这个 `v-for` 缺少循环变量名。</translation>
    </message>
    <message>
        <source>`scope` is the spelling from before Vue 2.5.</source>
        <translation>`scope` 是 Vue 2.5 之前的写法。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has both `slot-scope` and `v-for`; the loop runs outside the slot and cannot see its props.</source>
        <translation>`&lt;%1&gt;` 同时带有 `slot-scope` 和 `v-for`；循环在插槽之外执行，读不到插槽的 prop。</translation>
    </message>
    <message>
        <source>Put `slot-scope` on a `&lt;template&gt;` around the element.</source>
        <translation>把 `slot-scope` 放在包住该元素的 `&lt;template&gt;` 上。</translation>
    </message>
    <message>
        <source>`%1` is combined with the older `slot` or `slot-scope`.</source>
        <translation>`%1` 与旧的 `slot` 或 `slot-scope` 混用了。</translation>
    </message>
    <message>
        <source>Keep `v-slot` and remove the older attributes.</source>
        <translation>保留 `v-slot`，删除旧属性。</translation>
    </message>
    <message>
        <source>This slot&apos;s parent is `&lt;%1&gt;`, which is not a component.</source>
        <translation>此插槽的父元素是 `&lt;%1&gt;`，它不是组件。</translation>
    </message>
    <message>
        <source>Make the `&lt;template&gt;` a direct child of the component that receives the slot.</source>
        <translation>让 `&lt;template&gt;` 成为接收该插槽的组件的直接子节点。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is a plain element, which has no slots.</source>
        <translation>`&lt;%1&gt;` 是普通元素，没有插槽。</translation>
    </message>
    <message>
        <source>Put `v-slot` on a component, or on a `&lt;template&gt;` inside one.</source>
        <translation>把 `v-slot` 放在组件上，或组件内的 `&lt;template&gt;` 上。</translation>
    </message>
    <message>
        <source>`%1` on the component looks as if it also covered the named slots inside, but it does not.</source>
        <translation>组件上的 `%1` 看起来也覆盖内部的具名插槽，但实际并非如此。</translation>
    </message>
    <message>
        <source>Give the default slot a `&lt;template v-slot&gt;` of its own.</source>
        <translation>为默认插槽单独写一个 `&lt;template v-slot&gt;`。</translation>
    </message>
    <message>
        <source>`#` has no slot name after it.</source>
        <translation>`#` 后面没有插槽名。</translation>
    </message>
    <message>
        <source>Write `#default`, or `#` and the slot&apos;s name.</source>
        <translation>写成 `#default`，或在 `#` 后加上插槽名。</translation>
    </message>
    <message>
        <source>`inline-template` makes the content of `&lt;%1&gt;` its template, and that is not a single element.</source>
        <translation>`inline-template` 把 `&lt;%1&gt;` 的内容用作其模板，而这些内容不是单个元素。</translation>
    </message>
    <message>
        <source>Wrap the content in one element.</source>
        <translation>用一个元素包住这些内容。</translation>
    </message>
    <message>
        <source>`%1` has no expression to bind.</source>
        <translation>`%1` 没有可绑定的表达式。</translation>
    </message>
    <message>
        <source>Give it a value, or remove it.</source>
        <translation>给它一个值，或将其删除。</translation>
    </message>
    <message>
        <source>`.passive` promises not to cancel the event, so `.prevent` cannot work.</source>
        <translation>`.passive` 承诺不取消事件，因此 `.prevent` 无法生效。</translation>
    </message>
    <message>
        <source>Remove one of the two modifiers.</source>
        <translation>删除两个修饰符中的一个。</translation>
    </message>
    <message>
        <source>`%1` is a loop variable, so what `v-model` assigns to it never reaches the list.</source>
        <translation>`%1` 是循环变量，`v-model` 赋给它的值不会写回列表。</translation>
    </message>
    <message>
        <source>Bind to a property of the item, or to `list[index]`.</source>
        <translation>绑定到该项的某个属性，或绑定到 `list[index]`。</translation>
    </message>
    <message>
        <source>A script cannot set a file input&apos;s value, so `v-model` cannot work on it.</source>
        <translation>脚本不能设置文件输入框的值，因此 `v-model` 对它无效。</translation>
    </message>
    <message>
        <source>Listen to `@change` and read `$event.target.files`.</source>
        <translation>监听 `@change` 并读取 `$event.target.files`。</translation>
    </message>
    <message>
        <source>`%1` and `v-model` both set this element&apos;s value.</source>
        <translation>`%1` 和 `v-model` 都在设置此元素的值。</translation>
    </message>
    <message>
        <source>Remove `%1`.</source>
        <translation>删除 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is an operator in JavaScript, so this does not call a method.</source>
        <translation>`%1` 是 JavaScript 的运算符，因此这里不会调用方法。</translation>
    </message>
    <message>
        <source>Give the method another name.</source>
        <translation>给方法换个名字。</translation>
    </message>
    <message>
        <source>`%1` is a JavaScript keyword, and this expression does not parse with it.</source>
        <translation>`%1` 是 JavaScript 关键字，含有它的这个表达式无法解析。</translation>
    </message>
    <message>
        <source>Rename the property, or move the statement into a method.</source>
        <translation>给属性改名，或把语句移到方法中。</translation>
    </message>
    <message>
        <source>`%1` is not a valid expression: %2.</source>
        <translation>`%1` 不是有效的表达式：%2。</translation>
    </message>
    <message>
        <source>Correct the JavaScript at the marked place.</source>
        <translation>修正标记处的 JavaScript。</translation>
    </message>
    <message>
        <source>The expression `%1` ends too early.</source>
        <translation>表达式 `%1` 不完整。</translation>
    </message>
    <message>
        <source>`%1` is not a valid parameter list for a slot: %2.</source>
        <translation>`%1` 不是有效的插槽参数列表：%2。</translation>
    </message>
    <message>
        <source>Write a name such as `props`, or a pattern such as `{ item }`.</source>
        <translation>写一个名字（如 `props`）或解构模式（如 `{ item }`）。</translation>
    </message>
    <message>
        <source>The slot&apos;s parameter list `%1` ends too early.</source>
        <translation>插槽的参数列表 `%1` 不完整。</translation>
    </message>
    <message>
        <source>`%1` makes the render function invalid JavaScript: %2.</source>
        <translation>`%1` 使渲染函数成为无效的 JavaScript：%2。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler does not check this, but the build will fail. Write one complete expression.</source>
        <translation>Vue 的编译器不检查这一点，但构建会失败。请写一个完整的表达式。</translation>
    </message>
    <message>
        <source>`%1` is incomplete, which makes the render function invalid JavaScript.</source>
        <translation>`%1` 不完整，使渲染函数成为无效的 JavaScript。</translation>
    </message>
    <message>
        <source>`%1` has to assign to `%2`, which JavaScript does not allow.</source>
        <translation>`%1` 需要给 `%2` 赋值，而 JavaScript 不允许这样做。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler does not check this, but the build will fail. Use a variable or a property, without `?.`.</source>
        <translation>Vue 的编译器不检查这一点，但构建会失败。请使用变量或属性，且不要带 `?.`。</translation>
    </message>
    <message>
        <source>The file is larger than the size limit of %2 MiB.</source>
        <translation>文件超过了 %2 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>Split it into smaller components.</source>
        <translation>把它拆分成更小的组件。</translation>
    </message>
    <message>
        <source>The tag that starts with `%1` is not finished, so Vue does not read it as a tag.</source>
        <translation>以 `%1` 开头的标签没有写完，因此 Vue 不把它当作标签。</translation>
    </message>
    <message>
        <source>Look for a missing `&gt;` or quote. If this is text, write `&lt;` as `&amp;lt;`.</source>
        <translation>检查是否缺少 `&gt;` 或引号。如果这是文本，请把 `&lt;` 写成 `&amp;lt;`。</translation>
    </message>
    <message>
        <source>This comment is never closed, so the rest of the template is read as text.</source>
        <translation>此注释没有闭合，模板的其余部分会被当作文本。</translation>
    </message>
    <message>
        <source>Add `--&gt;`.</source>
        <translation>加上 `--&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is never closed, so Vue leaves it empty and reads the rest of the template as text.</source>
        <translation>`&lt;%1&gt;` 没有闭合，Vue 会让它保持为空，并把模板的其余部分当作文本。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` closes nothing, and Vue turns it into an empty `&lt;%2&gt;`.</source>
        <translation>`&lt;/%1&gt;` 没有可闭合的元素，Vue 会把它变成空的 `&lt;%2&gt;`。</translation>
    </message>
    <message>
        <source>Remove it, or look for what closed the element earlier.</source>
        <translation>删除它，或查找是什么提前闭合了该元素。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` closes nothing and is ignored.</source>
        <translation>`&lt;/%1&gt;` 没有可闭合的元素，会被忽略。</translation>
    </message>
    <message>
        <source>`%1` has no `%2` after it, so it is shown as text.</source>
        <translation>`%1` 后面没有 `%2`，因此会显示为文本。</translation>
    </message>
    <message>
        <source>Close the interpolation. A `&lt;` directly before a letter starts a tag even inside one, so put a space after it.</source>
        <translation>请闭合插值。紧跟字母的 `&lt;` 即使在插值内也会开始一个标签，请在它后面加空格。</translation>
    </message>
    <message>
        <source>`%1` is shown as text: what follows is empty, or holds a line ending that Vue does not accept there.</source>
        <translation>`%1` 会显示为文本：其后内容为空，或含有 Vue 在此处不接受的换行符。</translation>
    </message>
    <message>
        <source>`%1` has no value, so Vue ignores it.</source>
        <translation>`%1` 没有值，Vue 会忽略它。</translation>
    </message>
    <message>
        <source>Give it an expression, or remove it.</source>
        <translation>给它一个表达式，或将其删除。</translation>
    </message>
    <message>
        <source>The slot `%1` is given again here, and the earlier content is dropped.</source>
        <translation>插槽 `%1` 在此重复出现，先前的内容会被丢弃。</translation>
    </message>
    <message>
        <source>`%1` has no event name, so its modifiers are ignored.</source>
        <translation>`%1` 没有事件名，因此其修饰符会被忽略。</translation>
    </message>
    <message>
        <source>Remove the modifiers, or listen to each event by name.</source>
        <translation>删除修饰符，或按名称分别监听各个事件。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler confuses `%1` with the member of `Object.prototype`, and may crash or drop it.</source>
        <translation>Vue 的编译器会把 `%1` 与 `Object.prototype` 的成员混淆，可能崩溃或将其丢弃。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>换一个名字。</translation>
    </message>
    <message>
        <source>This is another `&lt;template&gt;` block, and a build uses only the last one.</source>
        <translation>这是又一个 `&lt;template&gt;` 块，而构建只使用最后一个。</translation>
    </message>
    <message>
        <source>Keep one `&lt;template&gt;` block.</source>
        <translation>只保留一个 `&lt;template&gt;` 块。</translation>
    </message>
    <message>
        <source>The `&lt;%1&gt;` block is never closed, so a build does not see the rest of the file as written.</source>
        <translation>`&lt;%1&gt;` 块没有闭合，构建无法按原样读取文件的其余部分。</translation>
    </message>
    <message>
        <source>Add `&lt;/%1&gt;`, or look for an unclosed comment or tag inside the block.</source>
        <translation>加上 `&lt;/%1&gt;`，或检查块内是否有未闭合的注释或标签。</translation>
    </message>
    <message>
        <source>Convert it to HTML to inspect it.</source>
        <translation>转换为 HTML 后即可检查。</translation>
    </message>
    <message>
        <source>This page has no template: no x-template script, no `&lt;template id&gt;` and no mount element.</source>
        <translation>此页面没有模板：没有 x-template 脚本、`&lt;template id&gt;` 或挂载元素。</translation>
    </message>
    <message>
        <source>To read the whole file as one template, choose that file type.</source>
        <translation>若要把整个文件作为一个模板读取，请选择相应的文件类型。</translation>
    </message>
    <message>
        <source>`%1` is Vue 3 syntax, but this file is being read as Vue 2.</source>
        <translation>`%1` 是 Vue 3 语法，但此文件正按 Vue 2 读取。</translation>
    </message>
    <message>
        <source>Results describe what Vue 2 would do, and may not apply to this project.</source>
        <translation>结果描述的是 Vue 2 的行为，可能不适用于此项目。</translation>
    </message>
    <message>
        <source>The browser lower-cases `%1` before Vue sees it.</source>
        <translation>浏览器会在 Vue 看到 `%1` 之前把它转为小写。</translation>
    </message>
    <message>
        <source>Write `%2`.</source>
        <translation>写成 `%2`。</translation>
    </message>
    <message>
        <source>The browser ignores the slash in `&lt;%1/&gt;`, so what follows ends up inside it.</source>
        <translation>浏览器会忽略 `&lt;%1/&gt;` 中的斜杠，后面的内容会落入其内部。</translation>
    </message>
    <message>
        <source>Write `&lt;%1&gt;&lt;/%1&gt;`.</source>
        <translation>写成 `&lt;%1&gt;&lt;/%1&gt;`。</translation>
    </message>
    <message>
        <source>The browser moves `&lt;%1&gt;` out of the table before Vue sees it.</source>
        <translation>浏览器会在 Vue 看到 `&lt;%1&gt;` 之前把它移出表格。</translation>
    </message>
    <message>
        <source>Vue refuses to mount on `&lt;%1&gt;`.</source>
        <translation>Vue 拒绝挂载到 `&lt;%1&gt;` 上。</translation>
    </message>
    <message>
        <source>Mount on an element inside the body.</source>
        <translation>挂载到 body 内部的元素上。</translation>
    </message>
    <message>
        <source>%1 problems were found in all; the list is cut short.</source>
        <translation>共发现 %1 个问题；列表已截断。</translation>
    </message>
    <message>
        <source>Fix the listed ones to see the rest.</source>
        <translation>修复已列出的问题后即可看到其余问题。</translation>
    </message>
    <message>
        <source>Vue 3 has no `slot` attribute; content names its slot with `v-slot`.</source>
        <translation>Vue 3 没有 `slot` 属性；内容用 `v-slot` 指定插槽。</translation>
    </message>
    <message>
        <source>Vue 3 has no `slot-scope`; a slot receives its props through `v-slot`.</source>
        <translation>Vue 3 没有 `slot-scope`；插槽通过 `v-slot` 接收 prop。</translation>
    </message>
    <message>
        <source>Vue 3 has no `scope`; a slot receives its props through `v-slot`.</source>
        <translation>Vue 3 没有 `scope`；插槽通过 `v-slot` 接收 prop。</translation>
    </message>
    <message>
        <source>Vue 3 has no filters, and reads the `|` before `%1` as a bitwise or.</source>
        <translation>Vue 3 没有过滤器，会把 `%1` 前的 `|` 当作按位或。</translation>
    </message>
    <message>
        <source>Call a method, or use a computed property.</source>
        <translation>调用方法，或使用计算属性。</translation>
    </message>
    <message>
        <source>Vue 3 ignores `.sync`; its two-way binding is `v-model:%1`.</source>
        <translation>Vue 3 会忽略 `.sync`；它的双向绑定写作 `v-model:%1`。</translation>
    </message>
    <message>
        <source>Vue 3 ignores `.sync` on an object; each prop needs its own `v-model:name`.</source>
        <translation>Vue 3 会忽略对象上的 `.sync`；每个 prop 都需要自己的 `v-model:name`。</translation>
    </message>
    <message>
        <source>Vue 3 has no `.native`; a listener goes to the root element unless the component lists the event in `emits`.</source>
        <translation>Vue 3 没有 `.native`；除非组件在 `emits` 中列出该事件，否则监听器会加到根元素上。</translation>
    </message>
    <message>
        <source>Vue 3 compares `.%1` with the key&apos;s name, not with its code.</source>
        <translation>Vue 3 把 `.%1` 与按键名称比较，而不是与键码比较。</translation>
    </message>
    <message>
        <source>Vue 3 wants the key of a `&lt;template v-for&gt;` on the `&lt;template&gt;`, not on its child.</source>
        <translation>Vue 3 要求 `&lt;template v-for&gt;` 的 key 写在 `&lt;template&gt;` 上，而不是子节点上。</translation>
    </message>
    <message>
        <source>Vue 3 evaluates `v-if` before `v-for`, so the condition no longer sees the loop&apos;s variables.</source>
        <translation>Vue 3 先求值 `v-if` 再执行 `v-for`，因此条件读不到循环变量。</translation>
    </message>
    <message>
        <source>On `&lt;%1&gt;`, Vue 3 passes `is` to the browser and renders no component.</source>
        <translation>在 `&lt;%1&gt;` 上，Vue 3 会把 `is` 交给浏览器，而不渲染组件。</translation>
    </message>
    <message>
        <source>Vue 3 renders a `&lt;template&gt;` without a directive as a real element, which hides its content.</source>
        <translation>Vue 3 把不带指令的 `&lt;template&gt;` 渲染为真实元素，其内容会被隐藏。</translation>
    </message>
    <message>
        <source>Remove the `&lt;template&gt;` and keep its content.</source>
        <translation>删除 `&lt;template&gt;`，保留其内容。</translation>
    </message>
    <message>
        <source>Vue 3 has no functional templates; an ordinary component is as fast.</source>
        <translation>Vue 3 没有函数式模板；普通组件同样快。</translation>
    </message>
    <message>
        <source>Vue 3 has no `inline-template`, and treats this content as a slot.</source>
        <translation>Vue 3 没有 `inline-template`，会把这些内容当作插槽。</translation>
    </message>
    <message>
        <source>Move the content into the component&apos;s own template, or into a scoped slot.</source>
        <translation>把内容移到组件自己的模板或作用域插槽中。</translation>
    </message>
    <message>
        <source>`%1` replaces this content, and Vue 3 refuses to compile the two together.</source>
        <translation>`%1` 会替换这些内容，Vue 3 拒绝编译两者并存的写法。</translation>
    </message>
    <message>
        <source>Remove the content.</source>
        <translation>删除这些内容。</translation>
    </message>
    <message>
        <source>Vue 3 has no `$listeners`; listeners are part of `$attrs`.</source>
        <translation>Vue 3 没有 `$listeners`；监听器是 `$attrs` 的一部分。</translation>
    </message>
    <message>
        <source>Vue 3 has no `$scopedSlots`; `$slots` holds every slot as a function.</source>
        <translation>Vue 3 没有 `$scopedSlots`；`$slots` 以函数形式保存所有插槽。</translation>
    </message>
    <message>
        <source>`%1` wins over the `v-bind` object in Vue 2; in Vue 3 the later one wins.</source>
        <translation>在 Vue 2 中 `%1` 优先于 `v-bind` 对象；在 Vue 3 中后写的优先。</translation>
    </message>
    <message>
        <source>Move `v-bind` in front of the other attributes.</source>
        <translation>把 `v-bind` 移到其他属性之前。</translation>
    </message>
    <message>
        <source>Vue 3 refuses the same key on two branches of a `v-if`, and keys the branches itself.</source>
        <translation>Vue 3 不允许 `v-if` 的两个分支使用相同的 key，并会自动为分支生成 key。</translation>
    </message>
    <message>
        <source>Remove the keys, or make them differ.</source>
        <translation>删除这些 key，或让它们各不相同。</translation>
    </message>
    <message>
        <source>On `&lt;%1&gt;`, Vue 3 treats `is` as an ordinary prop; only `&lt;component&gt;` switches components.</source>
        <translation>在 `&lt;%1&gt;` 上，Vue 3 把 `is` 当作普通 prop；只有 `&lt;component&gt;` 能切换组件。</translation>
    </message>
    <message>
        <source>Vue 3 emits no `hook:` events; life-cycle events start with `vue:`.</source>
        <translation>Vue 3 不触发 `hook:` 事件；生命周期事件以 `vue:` 开头。</translation>
    </message>
    <message>
        <source>Vue 3 calls `%1` `%2`.</source>
        <translation>Vue 3 把 `%1` 改名为 `%2`。</translation>
    </message>
    <message>
        <source>Without `tag`, Vue 2 renders a `&lt;span&gt;` here and Vue 3 renders no element.</source>
        <translation>没有 `tag` 时，Vue 2 在此渲染 `&lt;span&gt;`，而 Vue 3 不渲染元素。</translation>
    </message>
    <message>
        <source>Write `tag=&quot;span&quot;` to keep the element.</source>
        <translation>写上 `tag=&quot;span&quot;` 以保留该元素。</translation>
    </message>
    <message>
        <source>Vue 3 has no `%1`.</source>
        <translation>Vue 3 没有 `%1`。</translation>
    </message>
    <message>
        <source>An element is never closed.</source>
        <translation>元素没有闭合。</translation>
    </message>
    <message>
        <source>The template ends in an incomplete tag.</source>
        <translation>模板以不完整的标签结尾。</translation>
    </message>
    <message>
        <source>The template has more than one root element.</source>
        <translation>模板有多个根元素。</translation>
    </message>
    <message>
        <source>The template is only text.</source>
        <translation>模板只有文本。</translation>
    </message>
    <message>
        <source>The root element has `v-for`.</source>
        <translation>根元素带有 `v-for`。</translation>
    </message>
    <message>
        <source>The root is a `&lt;slot&gt;` or a `&lt;template&gt;`.</source>
        <translation>根元素是 `&lt;slot&gt;` 或 `&lt;template&gt;`。</translation>
    </message>
    <message>
        <source>Text lies outside the root element.</source>
        <translation>文本位于根元素之外。</translation>
    </message>
    <message>
        <source>Text stands between two branches of a `v-if`.</source>
        <translation>`v-if` 的两个分支之间有文本。</translation>
    </message>
    <message>
        <source>A `v-else` or `v-else-if` follows no `v-if`.</source>
        <translation>`v-else` 或 `v-else-if` 前面没有 `v-if`。</translation>
    </message>
    <message>
        <source>A dynamic argument holds a character that a name cannot.</source>
        <translation>动态参数含有属性名不允许的字符。</translation>
    </message>
    <message>
        <source>An attribute is given more than once.</source>
        <translation>属性重复出现。</translation>
    </message>
    <message>
        <source>An attribute&apos;s value holds an interpolation.</source>
        <translation>属性值中含有插值。</translation>
    </message>
    <message>
        <source>A `&lt;script&gt;` or `&lt;style&gt;` stands in the template.</source>
        <translation>模板中有 `&lt;script&gt;` 或 `&lt;style&gt;`。</translation>
    </message>
    <message>
        <source>A `&lt;template&gt;` has a key.</source>
        <translation>`&lt;template&gt;` 带有 key。</translation>
    </message>
    <message>
        <source>A `&lt;slot&gt;` has a key.</source>
        <translation>`&lt;slot&gt;` 带有 key。</translation>
    </message>
    <message>
        <source>A child of `&lt;transition-group&gt;` is keyed by its index.</source>
        <translation>`&lt;transition-group&gt;` 的子元素以索引作为 key。</translation>
    </message>
    <message>
        <source>A list of components has no key.</source>
        <translation>组件列表没有 key。</translation>
    </message>
    <message>
        <source>`v-once` stands in a `v-for` without a key.</source>
        <translation>`v-once` 位于没有 key 的 `v-for` 中。</translation>
    </message>
    <message>
        <source>A `v-for` does not have the form `item in list`.</source>
        <translation>`v-for` 不符合 `item in list` 的形式。</translation>
    </message>
    <message>
        <source>A loop variable has no valid name.</source>
        <translation>循环变量的名称无效。</translation>
    </message>
    <message>
        <source>A slot uses the old attribute `scope`.</source>
        <translation>插槽使用了旧的 `scope` 属性。</translation>
    </message>
    <message>
        <source>Write `slot-scope` in its place.</source>
        <translation>改写为 `slot-scope`。</translation>
    </message>
    <message>
        <source>An element has both `slot-scope` and `v-for`.</source>
        <translation>元素同时带有 `slot-scope` 和 `v-for`。</translation>
    </message>
    <message>
        <source>`v-slot` is combined with the older slot attributes.</source>
        <translation>`v-slot` 与旧的插槽属性混用。</translation>
    </message>
    <message>
        <source>A `&lt;template v-slot&gt;` is no child of a component.</source>
        <translation>`&lt;template v-slot&gt;` 不是组件的子元素。</translation>
    </message>
    <message>
        <source>A plain element has `v-slot`.</source>
        <translation>普通元素带有 `v-slot`。</translation>
    </message>
    <message>
        <source>A component with `v-slot` also holds named slots.</source>
        <translation>带有 `v-slot` 的组件还包含具名插槽。</translation>
    </message>
    <message>
        <source>The shorthand `#` has no slot name.</source>
        <translation>缩写 `#` 后面没有插槽名。</translation>
    </message>
    <message>
        <source>An inline template is not a single element.</source>
        <translation>内联模板不是单个元素。</translation>
    </message>
    <message>
        <source>A binding has no expression.</source>
        <translation>绑定没有表达式。</translation>
    </message>
    <message>
        <source>A listener has both `.passive` and `.prevent`.</source>
        <translation>监听器同时带有 `.passive` 和 `.prevent`。</translation>
    </message>
    <message>
        <source>`v-model` assigns to a loop variable.</source>
        <translation>`v-model` 给循环变量赋值。</translation>
    </message>
    <message>
        <source>A file input has `v-model`.</source>
        <translation>文件输入框带有 `v-model`。</translation>
    </message>
    <message>
        <source>An element has both `v-model` and a bound value.</source>
        <translation>元素同时带有 `v-model` 和绑定的 value。</translation>
    </message>
    <message>
        <source>A handler calls an operator as if it were a method.</source>
        <translation>处理函数把运算符当作方法调用。</translation>
    </message>
    <message>
        <source>An expression uses a keyword as a name.</source>
        <translation>表达式把关键字用作名称。</translation>
    </message>
    <message>
        <source>An expression is not valid JavaScript.</source>
        <translation>表达式不是有效的 JavaScript。</translation>
    </message>
    <message>
        <source>A slot&apos;s parameter list is not valid.</source>
        <translation>插槽的参数列表无效。</translation>
    </message>
    <message>
        <source>The generated render function is not valid JavaScript.</source>
        <translation>生成的渲染函数不是有效的 JavaScript。</translation>
    </message>
    <message>
        <source>`v-model` or `.sync` has a target that cannot be assigned to.</source>
        <translation>`v-model` 或 `.sync` 的目标无法赋值。</translation>
    </message>
    <message>
        <source>The file is past the limit of size or of nesting.</source>
        <translation>文件超出了大小或嵌套层数的限制。</translation>
    </message>
    <message>
        <source>A tag is not finished.</source>
        <translation>标签没有写完。</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>注释没有闭合。</translation>
    </message>
    <message>
        <source>A `&lt;textarea&gt;`, `&lt;script&gt;` or `&lt;style&gt;` is never closed.</source>
        <translation>`&lt;textarea&gt;`、`&lt;script&gt;` 或 `&lt;style&gt;` 没有闭合。</translation>
    </message>
    <message>
        <source>An end tag closes nothing.</source>
        <translation>结束标签没有对应的元素。</translation>
    </message>
    <message>
        <source>An interpolation is never closed.</source>
        <translation>插值没有闭合。</translation>
    </message>
    <message>
        <source>A directive has no value.</source>
        <translation>指令没有值。</translation>
    </message>
    <message>
        <source>A slot is filled more than once.</source>
        <translation>同一个插槽被填充了多次。</translation>
    </message>
    <message>
        <source>Merge the two into one, with `v-if` and `v-else` inside it if they are alternatives.</source>
        <translation>把两者合并为一个；如果二者互斥，在其内部使用 `v-if` 和 `v-else`。</translation>
    </message>
    <message>
        <source>`v-on` with an object has modifiers.</source>
        <translation>对象形式的 `v-on` 带有修饰符。</translation>
    </message>
    <message>
        <source>A name is also a member of `Object.prototype`.</source>
        <translation>名称与 `Object.prototype` 的成员同名。</translation>
    </message>
    <message>
        <source>A component has more than one `&lt;template&gt;` block.</source>
        <translation>组件有多个 `&lt;template&gt;` 块。</translation>
    </message>
    <message>
        <source>A block of the component is never closed.</source>
        <translation>组件中的块没有闭合。</translation>
    </message>
    <message>
        <source>The template is in a language that Vuescope does not read.</source>
        <translation>模板使用了 Vuescope 无法读取的语言。</translation>
    </message>
    <message>
        <source>A Vue 3 file is being read as Vue 2.</source>
        <translation>Vue 3 文件正被当作 Vue 2 读取。</translation>
    </message>
    <message>
        <source>This project uses Vue 3, but the file is being read as Vue 2.</source>
        <translation>此项目使用 Vue 3，但该文件正按 Vue 2 读取。</translation>
    </message>
    <message>
        <source>The syntax is newer than the project&apos;s Vue.</source>
        <translation>该语法比项目使用的 Vue 更新。</translation>
    </message>
    <message>
        <source>This project&apos;s Vue %2 misreads `%1`, which came with Vue 2.6. The file is shown as 2.6 reads it.</source>
        <translation>`%1` 是 Vue 2.6 引入的语法，此项目的 Vue %2 会误读它。这里按 2.6 的读法显示该文件。</translation>
    </message>
    <message>
        <source>The browser lower-cases a name before Vue sees it.</source>
        <translation>浏览器会在 Vue 读取之前把名称转为小写。</translation>
    </message>
    <message>
        <source>No other spelling means the same. Choose a name in lower case, both here and where it is defined.</source>
        <translation>没有含义相同的其他写法。请在此处和定义处都改用小写名称。</translation>
    </message>
    <message>
        <source>The browser ignores the slash of a self-closing tag.</source>
        <translation>浏览器会忽略自闭合标签的斜杠。</translation>
    </message>
    <message>
        <source>The browser moves an element out of its table.</source>
        <translation>浏览器会把元素移出表格。</translation>
    </message>
    <message>
        <source>Vue is mounted on `&lt;html&gt;` or `&lt;body&gt;`.</source>
        <translation>Vue 被挂载到 `&lt;html&gt;` 或 `&lt;body&gt;` 上。</translation>
    </message>
    <message>
        <source>The list of problems is cut short.</source>
        <translation>问题列表已被截断。</translation>
    </message>
    <message>
        <source>Vue 3 has no `slot` attribute.</source>
        <translation>Vue 3 没有 `slot` 属性。</translation>
    </message>
    <message>
        <source>Once on Vue 3, name the slot with `&lt;template %1&gt;`, and keep `slot` only for a web component. On Vue 2, that change can alter what a component shows.</source>
        <translation>升级到 Vue 3 后，用 `&lt;template %1&gt;` 指定插槽，仅为 Web Component 保留 `slot`。在 Vue 2 上这样改可能改变组件显示的内容。</translation>
    </message>
    <message>
        <source>Vue 3 has no `slot-scope` attribute.</source>
        <translation>Vue 3 没有 `slot-scope` 属性。</translation>
    </message>
    <message>
        <source>From Vue 2.6 on, write `&lt;template %2=&quot;%1&quot;&gt;`, and put any `v-if` that reads the props inside it.</source>
        <translation>从 Vue 2.6 起，写成 `&lt;template %2=&quot;%1&quot;&gt;`，并把读取插槽 props 的 `v-if` 放到其内部。</translation>
    </message>
    <message>
        <source>Vue 3 has no `scope` attribute.</source>
        <translation>Vue 3 没有 `scope` 属性。</translation>
    </message>
    <message>
        <source>Vue 3 has no filters.</source>
        <translation>Vue 3 没有过滤器。</translation>
    </message>
    <message>
        <source>Vue 3 has no `.sync` modifier.</source>
        <translation>Vue 3 没有 `.sync` 修饰符。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `v-model:%1` on a component, and plain `:%1` on an element.</source>
        <translation>升级到 Vue 3 后，在组件上写 `v-model:%1`，在元素上直接写 `:%1`。</translation>
    </message>
    <message>
        <source>Bind each prop on its own with `.sync`, and with `v-model:name` once on Vue 3.</source>
        <translation>用 `.sync` 逐个绑定 prop；升级到 Vue 3 后改用 `v-model:name`。</translation>
    </message>
    <message>
        <source>Vue 3 has no `.native` modifier.</source>
        <translation>Vue 3 没有 `.native` 修饰符。</translation>
    </message>
    <message>
        <source>Once on Vue 3, remove `.native` and declare the component&apos;s own events in `emits`.</source>
        <translation>升级到 Vue 3 后，删除 `.native`，并在 `emits` 中声明组件自己的事件。</translation>
    </message>
    <message>
        <source>Vue 3 has no key codes as modifiers.</source>
        <translation>Vue 3 不支持把键码用作修饰符。</translation>
    </message>
    <message>
        <source>Vue 3 wants the key on the `&lt;template v-for&gt;` itself.</source>
        <translation>Vue 3 要求 key 写在 `&lt;template v-for&gt;` 自身上。</translation>
    </message>
    <message>
        <source>Once on Vue 3, move the key to the `&lt;template&gt;`.</source>
        <translation>升级到 Vue 3 后，把 key 移到 `&lt;template&gt;` 上。</translation>
    </message>
    <message>
        <source>Vue 3 evaluates `v-if` before `v-for`.</source>
        <translation>Vue 3 先求值 `v-if`，再求值 `v-for`。</translation>
    </message>
    <message>
        <source>Vue 3 renders no component for `is` on an element.</source>
        <translation>在 Vue 3 中，元素上的 `is` 不会渲染组件。</translation>
    </message>
    <message>
        <source>Rename the tag to `&lt;component&gt;`. In a table that the browser parses, keep it, and write `is=&quot;vue:name&quot;` once on Vue 3.</source>
        <translation>把标签改为 `&lt;component&gt;`。在由浏览器解析的表格中保留原标签，升级到 Vue 3 后写 `is=&quot;vue:name&quot;`。</translation>
    </message>
    <message>
        <source>Vue 3 renders a `&lt;template&gt;` without a directive as an element.</source>
        <translation>Vue 3 把没有指令的 `&lt;template&gt;` 渲染为真实元素。</translation>
    </message>
    <message>
        <source>Vue 3 has no functional templates.</source>
        <translation>Vue 3 没有函数式模板。</translation>
    </message>
    <message>
        <source>Once on Vue 3, remove `functional`, declare the props, and write `x` for `props.x`. Attributes and listeners then reach the root element by themselves.</source>
        <translation>升级到 Vue 3 后，删除 `functional`，声明各个 prop，并把 `props.x` 写成 `x`。属性和监听器会自动传到根元素。</translation>
    </message>
    <message>
        <source>Vue 3 has no inline templates.</source>
        <translation>Vue 3 没有内联模板。</translation>
    </message>
    <message>
        <source>Vue 3 refuses content under `v-html` or `v-text`.</source>
        <translation>Vue 3 不允许 `v-html` 或 `v-text` 的元素带有内容。</translation>
    </message>
    <message>
        <source>Vue 3 has no `$listeners`.</source>
        <translation>Vue 3 没有 `$listeners`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, pass them on with `v-bind=&quot;$attrs&quot;`, and set `inheritAttrs: false` so that the root does not get them too.</source>
        <translation>升级到 Vue 3 后，用 `v-bind=&quot;$attrs&quot;` 传递它们，并设置 `inheritAttrs: false`，以免根元素也收到。</translation>
    </message>
    <message>
        <source>Vue 3 has no `$scopedSlots`.</source>
        <translation>Vue 3 没有 `$scopedSlots`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `$slots`.</source>
        <translation>升级到 Vue 3 后，写 `$slots`。</translation>
    </message>
    <message>
        <source>In Vue 3, a `v-bind` object overrides the attributes before it.</source>
        <translation>在 Vue 3 中，`v-bind` 对象会覆盖它前面的属性。</translation>
    </message>
    <message>
        <source>Vue 3 refuses the same key on two branches.</source>
        <translation>Vue 3 不允许两个分支使用相同的 key。</translation>
    </message>
    <message>
        <source>Vue 3 switches components only on `&lt;component&gt;`.</source>
        <translation>Vue 3 只在 `&lt;component&gt;` 上切换组件。</translation>
    </message>
    <message>
        <source>Rename the tag to `&lt;component&gt;`.</source>
        <translation>把标签改为 `&lt;component&gt;`。</translation>
    </message>
    <message>
        <source>Vue 3 has no `hook:` events.</source>
        <translation>Vue 3 没有 `hook:` 事件。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `@vue:%1`.</source>
        <translation>升级到 Vue 3 后，写 `@vue:%1`。</translation>
    </message>
    <message>
        <source>Vue 3 emits no `hook:` events, and has none in place of this one.</source>
        <translation>Vue 3 不会触发 `hook:` 事件，也没有可替代此事件的事件。</translation>
    </message>
    <message>
        <source>Have the component emit an event of its own from the hook, and listen to that.</source>
        <translation>让组件在该钩子中触发自己的事件，并监听它。</translation>
    </message>
    <message>
        <source>Vue 3 has another name for a transition class.</source>
        <translation>Vue 3 更改了过渡类的名称。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `%2`.</source>
        <translation>升级到 Vue 3 后，写 `%2`。</translation>
    </message>
    <message>
        <source>In Vue 3, `&lt;transition-group&gt;` renders no element by default.</source>
        <translation>在 Vue 3 中，`&lt;transition-group&gt;` 默认不渲染元素。</translation>
    </message>
    <message>
        <source>Vue 3 has removed a member of the instance.</source>
        <translation>Vue 3 移除了某个实例成员。</translation>
    </message>
    <message>
        <source>Once on Vue 3, assign instead of `$set`, and use `delete`, or `splice` on an array, instead of `$delete`. Use an event emitter for `$on`, `$off` and `$once`, and refs for `$children`.</source>
        <translation>升级到 Vue 3 后，用赋值代替 `$set`，用 `delete`（数组用 `splice`）代替 `$delete`。`$on`、`$off` 和 `$once` 改用事件发射器，`$children` 改用 ref。</translation>
    </message>
    <message>
        <source>`slot-scope` is newer than the project&apos;s Vue.</source>
        <translation>`slot-scope` 比项目使用的 Vue 更新。</translation>
    </message>
    <message>
        <source>This project&apos;s Vue %2 ignores `%1`, which came with Vue 2.5. The file is shown as 2.6 reads it.</source>
        <translation>`%1` 是 Vue 2.5 引入的语法，此项目的 Vue %2 会忽略它。这里按 2.6 的读法显示该文件。</translation>
    </message>
    <message>
        <source>Upgrade Vue. Until then, write `scope` on a `&lt;template&gt;`.</source>
        <translation>请升级 Vue。在此之前，在 `&lt;template&gt;` 上写 `scope`。</translation>
    </message>
    <message>
        <source>Upgrade Vue. Until then, write `slot` and `scope` on a slot&apos;s `&lt;template&gt;`, and `v-bind` or `v-on` with an object for a computed name.</source>
        <translation>请升级 Vue。在此之前，在插槽的 `&lt;template&gt;` 上写 `slot` 和 `scope`，动态名称用对象形式的 `v-bind` 或 `v-on`。</translation>
    </message>
    <message>
        <source>Test `$event.keyCode === %1` in the handler, and do what `.prevent`, `.stop` or `.once` did only after that test. A name such as `.enter` is shorter, but on `keydown` it also matches while an input method composes.</source>
        <translation>在处理函数中判断 `$event.keyCode === %1`，并且只在判断之后才执行 `.prevent`、`.stop` 或 `.once` 原有的操作。`.enter` 这类名称更简短，但在 `keydown` 上输入法组字时也会匹配。</translation>
    </message>
    <message>
        <source>Filter the list in a computed property, or move `v-for` to a `&lt;template&gt;` around the element and its later branches.</source>
        <translation>在计算属性中过滤列表，或把 `v-for` 移到包裹该元素及其后续分支的 `&lt;template&gt;` 上。</translation>
    </message>
    <message>
        <source>This template is written in %1, and Vuescope reads only HTML and Pug.</source>
        <translation>此模板用 %1 编写，而 Vuescope 只读取 HTML 和 Pug。</translation>
    </message>
    <message>
        <source>The file that a template lives in cannot be found.</source>
        <translation>找不到模板所在的文件。</translation>
    </message>
    <message>
        <source>This template lives in another file, `%1`, which cannot be found.</source>
        <translation>此模板位于另一个文件 `%1` 中，但找不到该文件。</translation>
    </message>
    <message>
        <source>Correct the path, or open that file to inspect it.</source>
        <translation>请更正路径，或打开该文件来查看。</translation>
    </message>
    <message>
        <source>A page or a script has no template.</source>
        <translation>页面或脚本中没有模板。</translation>
    </message>
    <message>
        <source>This script has no component with a string for its `%1`.</source>
        <translation>此脚本中没有以字符串作为 `%1` 的组件。</translation>
    </message>
    <message>
        <source>A template in a script is put together when the script runs.</source>
        <translation>脚本中的模板要到运行时才拼接出来。</translation>
    </message>
    <message>
        <source>This template cannot be read, because `%1` is known only when the script runs.</source>
        <translation>无法读取此模板，因为 `%1` 要到脚本运行时才能确定。</translation>
    </message>
    <message>
        <source>Write it as one string, and bind what varies with Vue&apos;s own syntax.</source>
        <translation>请写成一个字符串，变化的部分用 Vue 自己的语法绑定。</translation>
    </message>
    <message>
        <source>A variable has a name that a module may not use.</source>
        <translation>变量使用了模块中不允许的名称。</translation>
    </message>
    <message>
        <source>%2 refuses `%1` as a variable&apos;s name, because it makes strict code of the template.</source>
        <translation>%2 不允许用 `%1` 作变量名，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>Choose another name. To rename a slot&apos;s prop, write `{ %1: other }`.</source>
        <translation>请换一个名称。要重命名插槽 prop，可写 `{ %1: other }`。</translation>
    </message>
    <message>
        <source>A build refuses `%1` as a variable&apos;s name, because it makes strict code of the template.</source>
        <translation>构建不允许用 `%1` 作变量名，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>Two variables of one `v-for`, slot or function have the same name.</source>
        <translation>同一个 `v-for`、插槽或函数中有两个同名变量。</translation>
    </message>
    <message>
        <source>%2 refuses a second `%1` here, because it makes strict code of the template.</source>
        <translation>%2 不允许这里出现第二个 `%1`，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>Give each its own name, even if it goes unused.</source>
        <translation>即使不使用，也请给每个变量起不同的名称。</translation>
    </message>
    <message>
        <source>A build refuses a second `%1` here, because it makes strict code of the template.</source>
        <translation>构建不允许这里出现第二个 `%1`，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>A number has a leading zero, or a string an octal escape.</source>
        <translation>数字以零开头，或字符串中有八进制转义。</translation>
    </message>
    <message>
        <source>%2 refuses `%1`, because strict code has no leading zeros and no octal escapes.</source>
        <translation>%2 不接受 `%1`，因为严格模式不允许前导零和八进制转义。</translation>
    </message>
    <message>
        <source>Write the number in decimal or with `0o`, and the escape with `\x`.</source>
        <translation>数字请用十进制或 `0o` 书写，转义请用 `\x`。</translation>
    </message>
    <message>
        <source>A build refuses `%1`, because strict code has no leading zeros and no octal escapes.</source>
        <translation>构建不接受 `%1`，因为严格模式不允许前导零和八进制转义。</translation>
    </message>
    <message>
        <source>`delete` is applied to a variable.</source>
        <translation>对变量使用了 `delete`。</translation>
    </message>
    <message>
        <source>%2 refuses to delete `%1`, because strict code deletes only properties.</source>
        <translation>%2 不允许删除 `%1`，因为严格模式只能删除属性。</translation>
    </message>
    <message>
        <source>Remove the item from the list or object that holds it.</source>
        <translation>请从包含它的列表或对象中移除该项。</translation>
    </message>
    <message>
        <source>A build refuses to delete `%1`, because strict code deletes only properties.</source>
        <translation>构建不允许删除 `%1`，因为严格模式只能删除属性。</translation>
    </message>
    <message>
        <source>A statement is not allowed in strict code.</source>
        <translation>严格模式不允许此语句。</translation>
    </message>
    <message>
        <source>%2 refuses `%1` here, because it makes strict code of the template.</source>
        <translation>%2 不接受这里的 `%1`，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>Move this code into a method, and write it as strict code.</source>
        <translation>请把这段代码移到方法中，并按严格模式编写。</translation>
    </message>
    <message>
        <source>A build refuses `%1` here, because it makes strict code of the template.</source>
        <translation>构建不接受这里的 `%1`，因为它会把模板变成严格模式代码。</translation>
    </message>
    <message>
        <source>The build&apos;s Bublé does not take this JavaScript.</source>
        <translation>构建中的 Bublé 不接受这段 JavaScript。</translation>
    </message>
    <message>
        <source>Bublé, which vue-loader runs on the templates of Vue 2.6 and older, refuses `%1` here.</source>
        <translation>vue-loader 会用 Bublé 处理 Vue 2.6 及更早版本的模板，而它不接受这里的 `%1`。</translation>
    </message>
    <message>
        <source>Move the expression into a computed property or a method, or upgrade to Vue 2.7.</source>
        <translation>请把表达式移到计算属性或方法中，或升级到 Vue 2.7。</translation>
    </message>
    <message>
        <source>Pug cannot read a line.</source>
        <translation>Pug 无法读取某一行。</translation>
    </message>
    <message>
        <source>Pug does not expect `%1` here.</source>
        <translation>Pug 不接受这里的 `%1`。</translation>
    </message>
    <message>
        <source>Attributes go in parentheses right after the tag. A line of text starts with `|`.</source>
        <translation>属性应写在紧跟标签的圆括号中。文本行以 `|` 开头。</translation>
    </message>
    <message>
        <source>Pug refuses a line&apos;s indentation.</source>
        <translation>Pug 不接受某一行的缩进。</translation>
    </message>
    <message>
        <source>Pug refuses this indentation.</source>
        <translation>Pug 不接受此缩进。</translation>
    </message>
    <message>
        <source>Line it up with an earlier line, or indent it below a tag. Use either tabs or spaces throughout.</source>
        <translation>请与前面的某一行对齐，或缩进到标签之下。全文只用制表符或只用空格。</translation>
    </message>
    <message>
        <source>A bracket in Pug has no partner.</source>
        <translation>Pug 中有括号没有配对。</translation>
    </message>
    <message>
        <source>Pug finds no partner for this `%1`.</source>
        <translation>Pug 找不到与此 `%1` 配对的符号。</translation>
    </message>
    <message>
        <source>Look for a missing bracket or quote.</source>
        <translation>请检查是否缺少括号或引号。</translation>
    </message>
    <message>
        <source>Pug cannot read a value as JavaScript.</source>
        <translation>Pug 无法把某个值读作 JavaScript。</translation>
    </message>
    <message>
        <source>Pug cannot read `%1` as one JavaScript expression.</source>
        <translation>Pug 无法把 `%1` 读作一个 JavaScript 表达式。</translation>
    </message>
    <message>
        <source>Put the value in quotes. A value of several lines takes backticks, or a backslash before each line break.</source>
        <translation>请给值加上引号。多行的值要用反引号，或在每个换行前加反斜杠。</translation>
    </message>
    <message>
        <source>Pug expects a value here.</source>
        <translation>Pug 在这里需要一个值。</translation>
    </message>
    <message>
        <source>A tag in Pug has the same attribute twice.</source>
        <translation>Pug 中的标签有重复的属性。</translation>
    </message>
    <message>
        <source>Pug refuses a second `%1` on one tag.</source>
        <translation>Pug 不允许同一标签上出现第二个 `%1`。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>An element in Pug that must be empty has content.</source>
        <translation>Pug 中必须为空的元素带有内容。</translation>
    </message>
    <message>
        <source>Pug refuses content inside `%1`, which closes itself.</source>
        <translation>`%1` 是自闭合的，Pug 不允许其中有内容。</translation>
    </message>
    <message>
        <source>Put the content beside the element.</source>
        <translation>请把内容放在该元素旁边。</translation>
    </message>
    <message>
        <source>The Pug is a program, which Vuescope does not run.</source>
        <translation>这段 Pug 是程序，Vuescope 不会运行它。</translation>
    </message>
    <message>
        <source>This template cannot be read, because Pug would have to run `%1`.</source>
        <translation>无法读取此模板，因为 Pug 需要运行 `%1`。</translation>
    </message>
    <message>
        <source>Use Vue&apos;s own directives in its place, and put attribute values in quotes.</source>
        <translation>请改用 Vue 自己的指令，并给属性值加上引号。</translation>
    </message>
    <message>
        <source>`%1` closes nothing: no element of that name is open here.</source>
        <translation>`%1` 没有可闭合的元素：此处没有打开的同名元素。</translation>
    </message>
    <message>
        <source>Delete it, or add the start tag that it belongs to.</source>
        <translation>删除它，或补上对应的开始标签。</translation>
    </message>
    <message>
        <source>The text ends inside a tag, a comment or an interpolation.</source>
        <translation>文本在标签、注释或插值的中间结束。</translation>
    </message>
    <message>
        <source>The text ends before `%1` is finished.</source>
        <translation>`%1` 尚未写完，文本就结束了。</translation>
    </message>
    <message>
        <source>Add what closes it.</source>
        <translation>补上用来闭合它的部分。</translation>
    </message>
    <message>
        <source>HTML holds syntax that only XML has.</source>
        <translation>HTML 中出现了 XML 独有的语法。</translation>
    </message>
    <message>
        <source>`%1` belongs to XML, and has no meaning in HTML.</source>
        <translation>`%1` 属于 XML，在 HTML 中没有意义。</translation>
    </message>
    <message>
        <source>Delete it. To show it as text, write its `&lt;` as `&amp;lt;`.</source>
        <translation>删除它。若要显示为文本，请把其中的 `&lt;` 写成 `&amp;lt;`。</translation>
    </message>
    <message>
        <source>A tag holds a character where none may stand.</source>
        <translation>标签中有字符出现在不允许的位置。</translation>
    </message>
    <message>
        <source>`%1` cannot stand at this place in a tag.</source>
        <translation>`%1` 不能出现在标签中的这个位置。</translation>
    </message>
    <message>
        <source>A directive lacks its name, or the end of its dynamic argument.</source>
        <translation>指令缺少名称，或其动态参数没有结束。</translation>
    </message>
    <message>
        <source>`%1` is not a whole directive.</source>
        <translation>`%1` 不是完整的指令。</translation>
    </message>
    <message>
        <source>A name must follow `v-`. A dynamic argument ends with `]`, and has no white space inside.</source>
        <translation>`v-` 后面必须有名称。动态参数以 `]` 结束，且其中不能有空白。</translation>
    </message>
    <message>
        <source>An attribute or a directive lacks its value.</source>
        <translation>属性或指令缺少值。</translation>
    </message>
    <message>
        <source>`%1` needs a value.</source>
        <translation>`%1` 需要一个值。</translation>
    </message>
    <message>
        <source>Give it one in quotes, or delete it.</source>
        <translation>给它一个带引号的值，或删除它。</translation>
    </message>
    <message>
        <source>`%1` is not valid JavaScript: it goes wrong at `%2`.</source>
        <translation>`%1` 不是有效的 JavaScript：在 `%2` 处出错。</translation>
    </message>
    <message>
        <source>Write one complete expression. Only a listener may hold statements.</source>
        <translation>请写一个完整的表达式。只有监听器可以包含语句。</translation>
    </message>
    <message>
        <source>`%1` is not valid JavaScript: it ends too early.</source>
        <translation>`%1` 不是有效的 JavaScript：它过早结束。</translation>
    </message>
    <message>
        <source>Two branches of a condition have the same key.</source>
        <translation>同一条件的两个分支有相同的 key。</translation>
    </message>
    <message>
        <source>An earlier branch has the key `%1` too.</source>
        <translation>前面的某个分支也使用了 key `%1`。</translation>
    </message>
    <message>
        <source>Delete the keys: Vue gives each branch its own.</source>
        <translation>删除这些 key：Vue 会为每个分支生成各自的 key。</translation>
    </message>
    <message>
        <source>The key of a `&lt;template v-for&gt;` is on its child.</source>
        <translation>`&lt;template v-for&gt;` 的 key 写在了子元素上。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has the key that belongs to the `&lt;template v-for&gt;` around it.</source>
        <translation>`&lt;%1&gt;` 带有本应属于外层 `&lt;template v-for&gt;` 的 key。</translation>
    </message>
    <message>
        <source>Move the key to the `&lt;template&gt;`.</source>
        <translation>把 key 移到 `&lt;template&gt;` 上。</translation>
    </message>
    <message>
        <source>A `&lt;slot&gt;` has a directive that needs an element.</source>
        <translation>`&lt;slot&gt;` 带有需要元素的指令。</translation>
    </message>
    <message>
        <source>`%1` needs an element, and `&lt;slot&gt;` makes none.</source>
        <translation>`%1` 需要一个元素，而 `&lt;slot&gt;` 不生成元素。</translation>
    </message>
    <message>
        <source>Move it to an element around the slot.</source>
        <translation>把它移到包住插槽的元素上。</translation>
    </message>
    <message>
        <source>A component is given the same slot twice.</source>
        <translation>组件的同一个插槽被填充了两次。</translation>
    </message>
    <message>
        <source>The slot `%1` is already filled.</source>
        <translation>插槽 `%1` 已被填充。</translation>
    </message>
    <message>
        <source>Join the two templates into one.</source>
        <translation>把两个模板合并为一个。</translation>
    </message>
    <message>
        <source>A component has loose content beside its default slot.</source>
        <translation>组件在默认插槽之外还有零散的内容。</translation>
    </message>
    <message>
        <source>This content belongs to no slot, because a `&lt;template&gt;` already fills the default one.</source>
        <translation>这段内容不属于任何插槽，因为默认插槽已由一个 `&lt;template&gt;` 填充。</translation>
    </message>
    <message>
        <source>Move it into that template.</source>
        <translation>把它移入那个模板。</translation>
    </message>
    <message>
        <source>`v-model` has nothing to assign to.</source>
        <translation>`v-model` 没有可赋值的目标。</translation>
    </message>
    <message>
        <source>`%1` names nothing that can be assigned to.</source>
        <translation>`%1` 没有指明可以赋值的目标。</translation>
    </message>
    <message>
        <source>Give it a variable or a property.</source>
        <translation>请给它一个变量或属性。</translation>
    </message>
    <message>
        <source>`v-model` assigns to the variable of a loop or a slot.</source>
        <translation>`v-model` 给循环或插槽的变量赋值。</translation>
    </message>
    <message>
        <source>`%1` belongs to a loop or a slot, so assigning to it would change no data.</source>
        <translation>`%1` 属于循环或插槽，给它赋值不会改变任何数据。</translation>
    </message>
    <message>
        <source>Bind to a property of it, or to the list&apos;s entry, as in `list[index]`.</source>
        <translation>请绑定到它的某个属性，或绑定到列表项，例如 `list[index]`。</translation>
    </message>
    <message>
        <source>`v-model` assigns to a prop or a constant.</source>
        <translation>`v-model` 给 prop 或常量赋值。</translation>
    </message>
    <message>
        <source>`%1` is a prop or a constant, and cannot be assigned to.</source>
        <translation>`%1` 是 prop 或常量，不能赋值。</translation>
    </message>
    <message>
        <source>Bind to a ref, or to a computed property that has a setter.</source>
        <translation>请绑定到 ref，或带有 setter 的计算属性。</translation>
    </message>
    <message>
        <source>`v-model` is on an element that takes no input.</source>
        <translation>`v-model` 用在了不接受输入的元素上。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has no value for `v-model` to keep.</source>
        <translation>`&lt;%1&gt;` 没有可供 `v-model` 同步的值。</translation>
    </message>
    <message>
        <source>Put it on an `&lt;input&gt;`, a `&lt;textarea&gt;`, a `&lt;select&gt;` or a component.</source>
        <translation>把它放在 `&lt;input&gt;`、`&lt;textarea&gt;`、`&lt;select&gt;` 或组件上。</translation>
    </message>
    <message>
        <source>`v-model` has an argument on a plain element.</source>
        <translation>普通元素上的 `v-model` 带有参数。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is no component, so its `v-model` takes no argument.</source>
        <translation>`&lt;%1&gt;` 不是组件，因此它的 `v-model` 不接受参数。</translation>
    </message>
    <message>
        <source>Delete the argument.</source>
        <translation>删除该参数。</translation>
    </message>
    <message>
        <source>A built-in component has more children than it can hold.</source>
        <translation>内置组件的子节点超出了它能容纳的数量。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` holds exactly one element or component at a time.</source>
        <translation>`&lt;%1&gt;` 同一时间只能容纳恰好一个元素或组件。</translation>
    </message>
    <message>
        <source>Keep one child, or choose between them with `v-if` and `v-else`.</source>
        <translation>只保留一个子节点，或用 `v-if` 和 `v-else` 在它们之间选择。</translation>
    </message>
    <message>
        <source>One compiler option needs another.</source>
        <translation>某个编译器选项依赖另一个选项。</translation>
    </message>
    <message>
        <source>The option `%1` works only with `%2`.</source>
        <translation>选项 `%1` 只能与 `%2` 一起使用。</translation>
    </message>
    <message>
        <source>Set both, or neither.</source>
        <translation>两者都设置，或都不设置。</translation>
    </message>
    <message>
        <source>A listener has the removed prefix `vnode`.</source>
        <translation>监听器带有已移除的前缀 `vnode`。</translation>
    </message>
    <message>
        <source>`%1` has a prefix that Vue 3.4 removed.</source>
        <translation>`%1` 带有 Vue 3.4 已移除的前缀。</translation>
    </message>
    <message>
        <source>Write `vue:` in its place, as in `@vue:mounted`.</source>
        <translation>改写为 `vue:`，例如 `@vue:mounted`。</translation>
    </message>
    <message>
        <source>An element has both children and `v-html` or `v-text`.</source>
        <translation>元素既有子节点，又有 `v-html` 或 `v-text`。</translation>
    </message>
    <message>
        <source>`%1` replaces all that this element holds.</source>
        <translation>`%1` 会替换此元素的全部内容。</translation>
    </message>
    <message>
        <source>Delete the content, or move the directive to a child.</source>
        <translation>删除这些内容，或把指令移到子元素上。</translation>
    </message>
    <message>
        <source>HTML does not allow an element inside its parent.</source>
        <translation>HTML 不允许某个元素出现在其父元素中。</translation>
    </message>
    <message>
        <source>A browser does not leave `&lt;%1&gt;` inside `&lt;%2&gt;`, so server-rendered HTML would not match.</source>
        <translation>浏览器不会把 `&lt;%1&gt;` 留在 `&lt;%2&gt;` 中，因此服务端渲染的 HTML 会对不上。</translation>
    </message>
    <message>
        <source>Choose another element for one of them, or add the one that HTML expects between them.</source>
        <translation>把其中之一换成别的元素，或在两者之间补上 HTML 要求的元素。</translation>
    </message>
    <message>
        <source>A component has a block twice.</source>
        <translation>组件中有重复的块。</translation>
    </message>
    <message>
        <source>The component already has such a `&lt;%1&gt;` block.</source>
        <translation>组件中已经有这样的 `&lt;%1&gt;` 块。</translation>
    </message>
    <message>
        <source>Join the two blocks.</source>
        <translation>把两个块合并。</translation>
    </message>
    <message>
        <source>A block has an attribute that Vue 3 refuses.</source>
        <translation>块带有 Vue 3 不接受的属性。</translation>
    </message>
    <message>
        <source>Vue 3 has no `%1` on a `&lt;%2&gt;` block.</source>
        <translation>Vue 3 的 `&lt;%2&gt;` 块没有 `%1`。</translation>
    </message>
    <message>
        <source>Delete it. A functional template then reads `$props` for `props`, and a style reads state with `v-bind()`.</source>
        <translation>删除它。之后，函数式模板用 `$props` 代替 `props`，样式则用 `v-bind()` 读取状态。</translation>
    </message>
    <message>
        <source>A component with `&lt;script setup&gt;` has a script in another file.</source>
        <translation>带有 `&lt;script setup&gt;` 的组件把脚本放在了另一个文件中。</translation>
    </message>
    <message>
        <source>No script may have `%1` in a component that has `&lt;script setup&gt;`.</source>
        <translation>在带有 `&lt;script setup&gt;` 的组件中，任何脚本都不能有 `%1`。</translation>
    </message>
    <message>
        <source>Move the code into this file, or import it.</source>
        <translation>把代码移入本文件，或导入它。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler stops with an exception.</source>
        <translation>Vue 的编译器因异常而中止。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler throws on `%1`, and names no place.</source>
        <translation>Vue 的编译器遇到 `%1` 会抛出异常，且不指出位置。</translation>
    </message>
    <message>
        <source>Complete or simplify this part, and mend the other errors first.</source>
        <translation>补全或简化这一部分，并先修正其他错误。</translation>
    </message>
    <message>
        <source>A slot&apos;s template is not directly inside a component.</source>
        <translation>插槽的模板不是组件的直接子节点。</translation>
    </message>
    <message>
        <source>`%1` is not directly inside a component, which makes Vue&apos;s compiler throw.</source>
        <translation>`%1` 不直接位于组件内，这会使 Vue 的编译器抛出异常。</translation>
    </message>
    <message>
        <source>Make this `&lt;template&gt;` a child of the component whose slot it fills.</source>
        <translation>让这个 `&lt;template&gt;` 成为其插槽所属组件的子节点。</translation>
    </message>
    <message>
        <source>The render code is not valid in the component&apos;s language.</source>
        <translation>渲染代码不符合组件所用语言的语法。</translation>
    </message>
    <message>
        <source>`%1` makes the render code invalid, at `%2`.</source>
        <translation>`%1` 使渲染代码在 `%2` 处无效。</translation>
    </message>
    <message>
        <source>`%1` leaves the render code incomplete.</source>
        <translation>`%1` 使渲染代码不完整。</translation>
    </message>
    <message>
        <source>The render code of a TypeScript component is not valid TypeScript.</source>
        <translation>TypeScript 组件的渲染代码不是有效的 TypeScript。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler lets this pass, but the step that removes the types will fail. Write valid strict code.</source>
        <translation>Vue 的编译器不会报错，但去除类型的步骤会失败。请写出严格模式下有效的代码。</translation>
    </message>
    <message>
        <source>Use an element that may stand in `&lt;%2&gt;`, with `is=&quot;%1&quot;`. Vue 3 needs `is=&quot;vue:%1&quot;`.</source>
        <translation>改用可以放在 `&lt;%2&gt;` 中的元素，并加上 `is=&quot;%1&quot;`。Vue 3 需要写 `is=&quot;vue:%1&quot;`。</translation>
    </message>
    <message>
        <source>Delete it, or put the value that holds it in quotes. Check that each quote before it is closed.</source>
        <translation>删除它，或给包含它的值加上引号。并检查它之前的每个引号都已闭合。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler lets this pass, but the code cannot run. Write valid code, which in a build is strict. TypeScript needs `lang=&quot;ts&quot;` on the script.</source>
        <translation>Vue 的编译器不会报错，但代码无法运行。请写出有效的代码（构建时为严格模式）。TypeScript 需要在脚本上加 `lang=&quot;ts&quot;`。</translation>
    </message>
    <message>
        <source>The template is past the nesting limit of %1 levels, or its Vue 3 code is nested so deeply that indentation would swell it past the size limit.</source>
        <translation>模板超过了 %1 层的嵌套上限，或者它的 Vue 3 代码嵌套过深，缩进会使其超过大小上限。</translation>
    </message>
    <message>
        <source>The render function fails on the sample data.</source>
        <translation>渲染函数在示例数据上失败。</translation>
    </message>
    <message>
        <source>Give the sample data what is read here, or guard it with `v-if` or `?.`.</source>
        <translation>在示例数据中加入此处读取的内容，或用 `v-if` 或 `?.` 加以保护。</translation>
    </message>
    <message>
        <source>Vue&apos;s runtime warns while it renders the sample data.</source>
        <translation>Vue 的运行时在渲染示例数据时发出警告。</translation>
    </message>
    <message>
        <source>Vue warns: %2</source>
        <translation>Vue 警告：%2</translation>
    </message>
    <message>
        <source>Change the template or the sample data.</source>
        <translation>修改模板或示例数据。</translation>
    </message>
    <message>
        <source>Rendering is past a limit of the sandbox.</source>
        <translation>渲染超过了沙箱的限制。</translation>
    </message>
    <message>
        <source>Rendering was stopped, because %2.</source>
        <translation>渲染已停止，因为%2。</translation>
    </message>
    <message>
        <source>Look for an endless loop, or a `v-for` over a very large number.</source>
        <translation>请检查是否有死循环，或遍历极大数字的 `v-for`。</translation>
    </message>
    <message>
        <source>The plug-in throws, or changes what it may not.</source>
        <translation>插件抛出异常，或做了不允许的修改。</translation>
    </message>
    <message>
        <source>The plug-in reports a problem.</source>
        <translation>插件报告了一个问题。</translation>
    </message>
    <message>
        <source>The plug-in reports, in `%1`: %2</source>
        <translation>插件在 `%1` 中报告：%2</translation>
    </message>
    <message>
        <source>Vue counts this among its errors. See the plug-in for what it asks.</source>
        <translation>Vue 将其计为错误。具体要求请查看插件。</translation>
    </message>
    <message>
        <source>Rendering fails: %2.</source>
        <translation>渲染失败：%2。</translation>
    </message>
    <message>
        <source>The plug-in failed in `%1`: %2.</source>
        <translation>插件在 `%1` 中失败：%2。</translation>
    </message>
    <message>
        <source>The rest of the template is compiled without the plug-in. The manual lists what a plug-in may change.</source>
        <translation>模板的其余部分将不经插件编译。手册列出了插件可以修改的内容。</translation>
    </message>
    <message>
        <source>Vue 2 compiles this, and Vue 3 refuses it.</source>
        <translation>Vue 2 能编译，而 Vue 3 会拒绝。</translation>
    </message>
    <message>
        <source>Vue 3 refuses this: %2</source>
        <translation>Vue 3 会拒绝：%2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Vue 3 removes a line break between two inline elements.</source>
        <translation>Vue 3 会删除两个行内元素之间的换行。</translation>
    </message>
    <message>
        <source>Vue 3 removes the line break between `&lt;%1&gt;` and `&lt;%2&gt;`, so no space is left between them.</source>
        <translation>Vue 3 会删除 `&lt;%1&gt;` 与 `&lt;%2&gt;` 之间的换行，二者之间不再有空格。</translation>
    </message>
    <message>
        <source>Where the space shows, write `{{ &apos; &apos; }}` between them.</source>
        <translation>若需要这个空格，请在二者之间写 `{{ &apos; &apos; }}`。</translation>
    </message>
    <message>
        <source>Vue 3 keeps an attribute whose value is `false`.</source>
        <translation>Vue 3 会保留值为 `false` 的属性。</translation>
    </message>
    <message>
        <source>Where this is `false`, Vue 2 leaves `%1` out, and Vue 3 writes `%1=&quot;false&quot;`.</source>
        <translation>当值为 `false` 时，Vue 2 会省略 `%1`，而 Vue 3 会写出 `%1=&quot;false&quot;`。</translation>
    </message>
    <message>
        <source>Give `null` in the place of `false`.</source>
        <translation>请用 `null` 代替 `false`。</translation>
    </message>
    <message>
        <source>Vue Router 4 cannot stand inside `&lt;transition&gt;` or `&lt;keep-alive&gt;`.</source>
        <translation>Vue Router 4 不能放在 `&lt;transition&gt;` 或 `&lt;keep-alive&gt;` 之内。</translation>
    </message>
    <message>
        <source>With Vue Router 4, `&lt;%1&gt;` has no effect around `&lt;router-view&gt;`.</source>
        <translation>在 Vue Router 4 中，`&lt;%1&gt;` 包在 `&lt;router-view&gt;` 外面不起作用。</translation>
    </message>
    <message>
        <source>Once on Vue 3, put it inside: `&lt;router-view v-slot=&quot;{ Component }&quot;&gt;`, around `&lt;component :is=&quot;Component&quot;/&gt;`.</source>
        <translation>升级到 Vue 3 后，把它放到里面：`&lt;router-view v-slot=&quot;{ Component }&quot;&gt;`，包住 `&lt;component :is=&quot;Component&quot;/&gt;`。</translation>
    </message>
    <message>
        <source>Vue Router 4 has no `tag` on `&lt;router-link&gt;`.</source>
        <translation>Vue Router 4 的 `&lt;router-link&gt;` 没有 `tag`。</translation>
    </message>
    <message>
        <source>Vue Router 4 ignores `tag`, and always renders an `&lt;a&gt;`.</source>
        <translation>Vue Router 4 会忽略 `tag`，总是渲染 `&lt;a&gt;`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `custom v-slot=&quot;{ navigate }&quot;`, and give your own element `@click=&quot;navigate&quot;`.</source>
        <translation>升级到 Vue 3 后，写 `custom v-slot=&quot;{ navigate }&quot;`，并给自己的元素加上 `@click=&quot;navigate&quot;`。</translation>
    </message>
    <message>
        <source>Vue 3 has no `filters` option.</source>
        <translation>Vue 3 没有 `filters` 选项。</translation>
    </message>
    <message>
        <source>Vue 3 ignores the `filters` option.</source>
        <translation>Vue 3 会忽略 `filters` 选项。</translation>
    </message>
    <message>
        <source>Move the functions to `methods`, and call them.</source>
        <translation>请把这些函数移到 `methods` 并直接调用。</translation>
    </message>
    <message>
        <source>In Vue 3, `v-model` does not use `value` and `input`.</source>
        <translation>在 Vue 3 中，`v-model` 不使用 `value` 和 `input`。</translation>
    </message>
    <message>
        <source>In Vue 3, `v-model` on this component no longer sets `value` or listens to `input`.</source>
        <translation>在 Vue 3 中，此组件上的 `v-model` 不再设置 `value`，也不再监听 `input`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, rename them to `modelValue` and `update:modelValue`, here and wherever the component is used.</source>
        <translation>升级到 Vue 3 后，在这里及所有使用此组件之处，把它们改名为 `modelValue` 和 `update:modelValue`。</translation>
    </message>
    <message>
        <source>Vue 3 has no `model` option.</source>
        <translation>Vue 3 没有 `model` 选项。</translation>
    </message>
    <message>
        <source>Vue 3 ignores the `model` option; `v-model` always uses `modelValue` and `update:modelValue`.</source>
        <translation>Vue 3 会忽略 `model` 选项；`v-model` 总是使用 `modelValue` 和 `update:modelValue`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, rename the prop and the event to those, here and wherever the component is used.</source>
        <translation>升级到 Vue 3 后，在这里及所有使用此组件之处，把 prop 和事件改成这两个名字。</translation>
    </message>
    <message>
        <source>Vue 3 wants a component&apos;s events listed in `emits`.</source>
        <translation>Vue 3 要求在 `emits` 中列出组件的事件。</translation>
    </message>
    <message>
        <source>`%1` is not in `emits`, so Vue 3 also attaches its listeners to the root element.</source>
        <translation>`%1` 不在 `emits` 中，因此 Vue 3 还会把它的监听器挂到根元素上。</translation>
    </message>
    <message>
        <source>List it in `emits`.</source>
        <translation>请把它列入 `emits`。</translation>
    </message>
    <message>
        <source>In Vue 3, a slot is a function and no array.</source>
        <translation>在 Vue 3 中，插槽是函数而不是数组。</translation>
    </message>
    <message>
        <source>In Vue 3, `$slots.%1` is a function, and no array of vnodes.</source>
        <translation>在 Vue 3 中，`$slots.%1` 是函数，而不是 vnode 数组。</translation>
    </message>
    <message>
        <source>Once on Vue 3, call it: `$slots.%1()`.</source>
        <translation>升级到 Vue 3 后，请调用它：`$slots.%1()`。</translation>
    </message>
    <message>
        <source>Vue 3 has renamed two life-cycle hooks.</source>
        <translation>Vue 3 重命名了两个生命周期钩子。</translation>
    </message>
    <message>
        <source>Vue 3 never calls `%1`; its name is now `%2`.</source>
        <translation>Vue 3 不会调用 `%1`；它现在叫 `%2`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, rename it to `%2`.</source>
        <translation>升级到 Vue 3 后，把它改名为 `%2`。</translation>
    </message>
    <message>
        <source>Vue 3 has other names for the first classes of a transition.</source>
        <translation>Vue 3 改了过渡起始类的名称。</translation>
    </message>
    <message>
        <source>Vue 3 sets `%1-from` in the place of `%1`.</source>
        <translation>Vue 3 设置的是 `%1-from`，而不是 `%1`。</translation>
    </message>
    <message>
        <source>Once on Vue 3, write `%1-from`.</source>
        <translation>升级到 Vue 3 后，请写 `%1-from`。</translation>
    </message>
    <message>
        <source>Vue 3 writes a deep selector as `:deep()`.</source>
        <translation>Vue 3 用 `:deep()` 表示深度选择器。</translation>
    </message>
    <message>
        <source>Vue 3 warns about `%1`, and writes it as `:deep()` around the rest of the selector.</source>
        <translation>Vue 3 会对 `%1` 发出警告，并改用 `:deep()` 包住选择器的其余部分。</translation>
    </message>
    <message>
        <source>From Vue 2.7 on, write `:deep(.child)`.</source>
        <translation>从 Vue 2.7 起，请写 `:deep(.child)`。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A List with Bindings and a Handler</source>
        <translation>带绑定和事件处理的列表</translation>
    </message>
    <message>
        <source>Type, and the panes follow. Press F11 to step through the parse, and watch v-for leave attrsList.</source>
        <translation>输入时各面板会随之更新。按 F11 单步查看解析过程，留意 v-for 如何离开 attrsList。</translation>
    </message>
    <message>
        <source>A Missing &lt;/li&gt;</source>
        <translation>缺少 &lt;/li&gt;</translation>
    </message>
    <message>
        <source>A new &lt;li&gt; closes the one before it in silence, but &lt;/ul&gt; closes the last one with an error.</source>
        <translation>新的 &lt;li&gt; 会悄悄闭合前一个，而 &lt;/ul&gt; 闭合最后一个时会报错。</translation>
    </message>
    <message>
        <source>&lt; Inside a Mustache</source>
        <translation>插值中的 &lt;</translation>
    </message>
    <message>
        <source>The scanner looks for tags before anything looks for mustaches: a &lt; with a space is text, and one without starts a tag.</source>
        <translation>扫描器先找标签，之后才识别插值：后跟空格的 &lt; 是文本，没有空格的则开始一个标签。</translation>
    </message>
    <message>
        <source>&lt;p&gt; Closed by a &lt;div&gt;</source>
        <translation>被 &lt;div&gt; 闭合的 &lt;p&gt;</translation>
    </message>
    <message>
        <source>The &lt;div&gt; closes the paragraph, so the &lt;/p&gt; at the end makes a second, empty one.</source>
        <translation>&lt;div&gt; 闭合了段落，因此末尾的 &lt;/p&gt; 又生成了一个空段落。</translation>
    </message>
    <message>
        <source>A v-if Chain</source>
        <translation>v-if 链</translation>
    </message>
    <message>
        <source>The later branches never become children: they move into the first one&apos;s ifConditions.</source>
        <translation>后面的分支不会成为子节点：它们被移入第一个分支的 ifConditions。</translation>
    </message>
    <message>
        <source>Old and New Slots</source>
        <translation>新旧插槽语法</translation>
    </message>
    <message>
        <source>A plain slot attribute stays among the children; slot-scope and v-slot move into scopedSlots.</source>
        <translation>普通的 slot 属性留在 children 中；slot-scope 和 v-slot 则移入 scopedSlots。</translation>
    </message>
    <message>
        <source>Dynamic Input Type</source>
        <translation>动态的输入框类型</translation>
    </message>
    <message>
        <source>One input becomes three branches, because v-model works differently for each type.</source>
        <translation>一个输入框变成三个分支，因为 v-model 对每种类型的处理不同。</translation>
    </message>
    <message>
        <source>White Space Modes</source>
        <translation>空白处理模式</translation>
    </message>
    <message>
        <source>Pin the result with Ctrl+K, then set whitespace to condense in Options.</source>
        <translation>按 Ctrl+K 固定结果，然后在“选项”中把 whitespace 设为 condense。</translation>
    </message>
    <message>
        <source>v-pre</source>
        <translation>v-pre</translation>
    </message>
    <message>
        <source>While inVPre is true, directives stay plain attributes and mustaches stay text.</source>
        <translation>inVPre 为 true 时，指令仍是普通属性，插值仍是文本。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Each | becomes a call of _f, from the inside out; || and a | in brackets do not.</source>
        <translation>每个 | 由内向外变成一次 _f 调用；|| 和括号内的 | 则不会。</translation>
    </message>
    <message>
        <source>Static Hoisting</source>
        <translation>静态提升</translation>
    </message>
    <message>
        <source>The header becomes a static root with a function of its own. Hover over the other rows to see why they do not.</source>
        <translation>header 成为拥有独立函数的静态根。把鼠标悬停在其他行上可查看它们为何不是。</translation>
    </message>
    <message>
        <source>A Page with an x-template</source>
        <translation>带 x-template 的页面</translation>
    </message>
    <message>
        <source>The page has two templates. The picker above the tree follows the caret.</source>
        <translation>此页面有两个模板。语法树上方的选择框会跟随光标。</translation>
    </message>
</context>
<context>
    <name>ExpressionNodes</name>
    <message>
        <source>v-for alias</source>
        <translation>v-for 别名</translation>
    </message>
    <message>
        <source>`%1` is declared by a v-for.</source>
        <translation>`%1` 由 v-for 声明。</translation>
    </message>
    <message>
        <source>slot parameter</source>
        <translation>插槽参数</translation>
    </message>
    <message>
        <source>`%1` is passed in by the component that renders the slot.</source>
        <translation>`%1` 由渲染该插槽的组件传入。</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>`%1` is declared in this expression.</source>
        <translation>`%1` 在此表达式中声明。</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>`%1` holds what the event passes to its handler.</source>
        <translation>`%1` 保存事件传给处理函数的内容。</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>`%1` is looked up among the component&apos;s filters, and then among Vue&apos;s.</source>
        <translation>`%1` 先在组件的过滤器中查找，再在 Vue 的全局过滤器中查找。</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>`%1` is one of the globals that a template may use.</source>
        <translation>`%1` 是模板可以使用的全局变量之一。</translation>
    </message>
    <message>
        <source>component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>`%1` is looked up on the component: among its props, data, computed values and methods.</source>
        <translation>`%1` 在组件上查找：props、data、计算属性和方法。</translation>
    </message>
    <message numerus="yes">
        <source>%n expression(s)</source>
        <translation>
            <numerusform>%n 个表达式</numerusform>
        </translation>
    </message>
    <message>
        <source>The code is incomplete here.</source>
        <translation>此处的代码不完整。</translation>
    </message>
    <message>
        <source>Deeper levels are not shown.</source>
        <translation>更深的层级不再显示。</translation>
    </message>
</context>
<context>
    <name>Fix</name>
    <message>
        <source>Change to `:%1` with `%2`</source>
        <translation>改为 `:%1` 加 `%2`</translation>
    </message>
    <message>
        <source>Change to `%1`</source>
        <translation>改为 `%1`</translation>
    </message>
    <message>
        <source>Add `%1`</source>
        <translation>添加 `%1`</translation>
    </message>
    <message>
        <source>Write it with `== null`</source>
        <translation>改用 `== null` 书写</translation>
    </message>
    <message>
        <source>No change is known to be safe here.</source>
        <translation>这里没有已知安全的修改。</translation>
    </message>
    <message>
        <source>%1 must change with it, and would not work as before.</source>
        <translation>%1 必须随之修改，而修改后行为会不同。</translation>
    </message>
    <message>
        <source>Add this line where the application is created: %1</source>
        <translation>请在创建应用之处加入这一行：%1</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile, and is left as it is.</source>
        <translation>%1 在此期间已被改动，因此保持原样。</translation>
    </message>
    <message>
        <source>%1 uses the component, and is not among the files to fix.</source>
        <translation>%1 使用了该组件，却不在要修复的文件之列。</translation>
    </message>
    <message>
        <source>`v-model` needs each prop by its name, with no other modifier.</source>
        <translation>`v-model` 需要每个 prop 的名称，且不能带其他修饰符。</translation>
    </message>
    <message>
        <source>`%1` is a prop or a variable of the template, which Vue 3 lets nothing assign.</source>
        <translation>`%1` 是 prop 或模板变量，Vue 3 不允许对它赋值。</translation>
    </message>
    <message>
        <source>On an element Vue 2 ignores this listener, and without `.native` it would run.</source>
        <translation>在元素上 Vue 2 会忽略此监听器，去掉 `.native` 后它会执行。</translation>
    </message>
    <message>
        <source>The component has a `%1` event of its own, which this listener would get instead.</source>
        <translation>该组件有自己的 `%1` 事件，此监听器会改为收到那个事件。</translation>
    </message>
    <message>
        <source>No name means this key alone, and other modifiers or listeners depend on the test.</source>
        <translation>没有名称只表示这个键，而且其他修饰符或监听器依赖这项判断。</translation>
    </message>
    <message>
        <source>Vue 3 has no event for this hook.</source>
        <translation>Vue 3 没有与此钩子对应的事件。</translation>
    </message>
    <message>
        <source>Move `v-bind` to the front</source>
        <translation>把 `v-bind` 移到最前</translation>
    </message>
    <message>
        <source>Give `null` in the place of `false`</source>
        <translation>用 `null` 代替 `false`</translation>
    </message>
    <message>
        <source>Vue 3 hands on listeners together with attributes, and here those go to another element.</source>
        <translation>Vue 3 把监听器与属性一起传递，而这里属性传给了另一个元素。</translation>
    </message>
    <message>
        <source>`filters` or `methods` is not written out as an object.</source>
        <translation>`filters` 或 `methods` 不是直接写出的对象。</translation>
    </message>
    <message>
        <source>The filter `%1` cannot be a method under that name, which is taken or no identifier.</source>
        <translation>过滤器 `%1` 不能以该名称成为方法：名称已被占用或不是标识符。</translation>
    </message>
    <message>
        <source>The script reads `$options.filters`.</source>
        <translation>脚本读取了 `$options.filters`。</translation>
    </message>
    <message>
        <source>The filter `%1` may come from a mixin or another file, and not be a global one.</source>
        <translation>过滤器 `%1` 可能来自 mixin 或其他文件，而不是全局过滤器。</translation>
    </message>
    <message>
        <source>Make methods of the filters</source>
        <translation>把过滤器改为方法</translation>
    </message>
    <message>
        <source>The prop `%1` is not declared among the component&apos;s own `props`, or `modelValue` is taken.</source>
        <translation>prop `%1` 未在组件自己的 `props` 中声明，或 `modelValue` 已被占用。</translation>
    </message>
    <message>
        <source>The component may reach the prop or the event through `%1`.</source>
        <translation>组件可能通过 `%1` 访问该 prop 或事件。</translation>
    </message>
    <message>
        <source>A `v-bind` object may set the prop `%1` by that name.</source>
        <translation>`v-bind` 对象可能以该名称设置 prop `%1`。</translation>
    </message>
    <message>
        <source>There is more than one way to mend it, and they behave differently.</source>
        <translation>修复方式不止一种，且行为各不相同。</translation>
    </message>
    <message>
        <source>List the events in `emits`</source>
        <translation>在 `emits` 中列出事件</translation>
    </message>
    <message>
        <source>It is read from another object than the component&apos;s own `this`.</source>
        <translation>它不是从组件自己的 `this` 读取的。</translation>
    </message>
    <message>
        <source>Call the slot</source>
        <translation>调用插槽</translation>
    </message>
    <message>
        <source>`$attrs` has the listeners under other names, among the attributes, and lacks those in `emits`.</source>
        <translation>`$attrs` 中的监听器名称不同、与属性混在一起，且不含 `emits` 中的事件。</translation>
    </message>
    <message>
        <source>An ordinary component has nothing just like `%1`.</source>
        <translation>普通组件没有与 `%1` 完全对应的东西。</translation>
    </message>
    <message>
        <source>It is outside a component&apos;s options.</source>
        <translation>它不在组件的选项之内。</translation>
    </message>
    <message>
        <source>Several children fill this slot, with other content between them.</source>
        <translation>多个子节点填充此插槽，且中间夹有其他内容。</translation>
    </message>
    <message>
        <source>Move it next to the rest of its slot</source>
        <translation>把它移到同一插槽的其余内容旁</translation>
    </message>
    <message>
        <source>Several scoped slots have this name, and Vue 2 uses only the last.</source>
        <translation>多个作用域插槽同名，而 Vue 2 只使用最后一个。</translation>
    </message>
    <message>
        <source>Move the slot to the `&lt;template&gt;` around it</source>
        <translation>把插槽移到外层的 `&lt;template&gt;`</translation>
    </message>
    <message>
        <source>It shares a `&lt;template&gt;` with other content, which Vue 3 would put into the default slot.</source>
        <translation>它与其他内容共用一个 `&lt;template&gt;`，Vue 3 会把那些内容放入默认插槽。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is a web component, which keeps the `slot` attribute.</source>
        <translation>`&lt;%1&gt;` 是 Web 组件，应保留 `slot` 属性。</translation>
    </message>
    <message>
        <source>It stands within another slot, which must be mended first.</source>
        <translation>它位于另一个插槽内，须先修复那个插槽。</translation>
    </message>
    <message>
        <source>Its parent is no component with slots, so it may be meant for a web component.</source>
        <translation>它的父节点不是带插槽的组件，因此可能是给 Web 组件用的。</translation>
    </message>
    <message>
        <source>The slot&apos;s name cannot stand in an attribute&apos;s name. Compute it in the script.</source>
        <translation>该插槽名不能写进属性名。请在脚本中计算。</translation>
    </message>
    <message>
        <source>The change cannot be written safely in this place.</source>
        <translation>无法在此处安全地写入这项修改。</translation>
    </message>
    <message>
        <source>Remove `%1`</source>
        <translation>删除 `%1`</translation>
    </message>
    <message>
        <source>It fills a slot, which must be mended first.</source>
        <translation>它填充了一个插槽，须先修复该插槽。</translation>
    </message>
    <message>
        <source>Move `v-for` to a `&lt;template&gt;`</source>
        <translation>把 `v-for` 移到 `&lt;template&gt;`</translation>
    </message>
    <message>
        <source>Move the key to the `&lt;template&gt;`</source>
        <translation>把 key 移到 `&lt;template&gt;`</translation>
    </message>
    <message>
        <source>The wrapper has other children, or a condition of its own.</source>
        <translation>外层元素还有其他子节点，或带有自己的条件。</translation>
    </message>
    <message>
        <source>Put the wrapper inside `&lt;router-view&gt;`</source>
        <translation>把外层元素放进 `&lt;router-view&gt;`</translation>
    </message>
    <message>
        <source>The link&apos;s classes, events or content need a choice of yours.</source>
        <translation>该链接的类、事件或内容需要由你决定。</translation>
    </message>
    <message>
        <source>The rest of the selector cannot go into `:deep()` as it is.</source>
        <translation>选择器的其余部分不能原样放入 `:deep()`。</translation>
    </message>
    <message>
        <source>The component has `%1` too.</source>
        <translation>该组件同时有 `%1`。</translation>
    </message>
    <message>
        <source>Remove the content</source>
        <translation>删除内容</translation>
    </message>
    <message>
        <source>The file has `%1` too.</source>
        <translation>该文件同时有 `%1`。</translation>
    </message>
    <message>
        <source>It changes together with the component&apos;s users, so only a fix of the whole folder makes it.</source>
        <translation>它须与组件的使用者一起修改，因此只有修复整个文件夹时才会进行。</translation>
    </message>
    <message>
        <source>An object or a computed name may supply `tag`.</source>
        <translation>对象或动态名称可能提供 `tag`。</translation>
    </message>
    <message>
        <source>A plug-in has changed the tree.</source>
        <translation>插件改动了语法树。</translation>
    </message>
    <message>
        <source>The result would not compile.</source>
        <translation>修改后将无法编译。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and may use the component.</source>
        <translation>%1 无法读取，而它可能使用了该组件。</translation>
    </message>
    <message>
        <source>%1 may use the component in a way that cannot be followed.</source>
        <translation>%1 可能以无法追踪的方式使用该组件。</translation>
    </message>
    <message>
        <source>No package.json above it says where to look for its users.</source>
        <translation>其上层没有 package.json，无法确定在哪里查找它的使用者。</translation>
    </message>
    <message>
        <source>Vue 3 does not hand on the listeners for the events that the component emits itself.</source>
        <translation>对于组件自己触发的事件，Vue 3 不会继续传递其监听器。</translation>
    </message>
    <message>
        <source>The template that uses it is not in this file.</source>
        <translation>使用它的模板不在此文件中。</translation>
    </message>
    <message>
        <source>A `v-on` object may listen to `%1` by that name.</source>
        <translation>`v-on` 对象可能以该名称监听 `%1`。</translation>
    </message>
    <message>
        <source>A rule within it adds a suffix to this selector.</source>
        <translation>其中有一条规则给此选择器添加了后缀。</translation>
    </message>
    <message>
        <source>%1 is in %2, which no patch fits. Fix it without --diff.</source>
        <translation>%1 的编码是 %2，补丁不适用于它。请不带 --diff 修复。</translation>
    </message>
    <message>
        <source>None is safe on the present Vue. There may be one for Vue 3.</source>
        <translation>在当前的 Vue 上没有安全的修复。可能有面向 Vue 3 的修复。</translation>
    </message>
    <message>
        <source>The code also reads fields that Vue 3&apos;s vnodes lack, such as `tag` or `elm`.</source>
        <translation>这段代码还读取了 Vue 3 的 vnode 所没有的字段，例如 `tag` 或 `elm`。</translation>
    </message>
    <message>
        <source>Vue 3 does not let code assign to `$slots`.</source>
        <translation>Vue 3 不允许代码给 `$slots` 赋值。</translation>
    </message>
</context>
<context>
    <name>Helper</name>
    <message>
        <source>Creates an element or a component. A last argument of 1 or 2 says how far the children must be flattened.</source>
        <translation>创建元素或组件。最后的参数 1 或 2 表示子节点需要展平到何种程度。</translation>
    </message>
    <message>
        <source>Creates a text node.</source>
        <translation>创建文本节点。</translation>
    </message>
    <message>
        <source>Turns a value into text: null gives nothing, and a plain object gives JSON.</source>
        <translation>把值转为文本：null 得到空串，普通对象得到 JSON。</translation>
    </message>
    <message>
        <source>Creates a comment, which holds the place of a branch that is not shown.</source>
        <translation>创建注释节点，为未显示的分支占位。</translation>
    </message>
    <message>
        <source>Runs v-for: calls the function for each item of an array, object, string or range.</source>
        <translation>执行 v-for：对数组、对象、字符串或范围的每一项调用该函数。</translation>
    </message>
    <message>
        <source>Renders what the parent gave for a slot, or else the fallback.</source>
        <translation>渲染父组件为插槽提供的内容，没有则渲染后备内容。</translation>
    </message>
    <message>
        <source>Gathers scoped slots into an object. The last arguments tell the child when it must render again.</source>
        <translation>把作用域插槽汇集成对象。最后的参数告诉子组件何时必须重新渲染。</translation>
    </message>
    <message>
        <source>Runs a function from staticRenderFns once, and reuses its result.</source>
        <translation>执行一次 staticRenderFns 中的函数，并复用其结果。</translation>
    </message>
    <message>
        <source>Marks a v-once tree inside a v-for, so that it is not patched again.</source>
        <translation>标记 v-for 中的 v-once 树，使其不再被更新。</translation>
    </message>
    <message>
        <source>Looks up a filter by its name.</source>
        <translation>按名称查找过滤器。</translation>
    </message>
    <message>
        <source>Is true when the pressed key is not the one that the modifier names.</source>
        <translation>当按下的键不是修饰符指定的键时为真。</translation>
    </message>
    <message>
        <source>Merges an object of attributes into the element&apos;s data.</source>
        <translation>把属性对象合并到元素的数据中。</translation>
    </message>
    <message>
        <source>Merges the listeners of a v-on object into the element&apos;s data.</source>
        <translation>把 v-on 对象中的监听器合并到元素的数据中。</translation>
    </message>
    <message>
        <source>Adds entries whose names are computed at run time.</source>
        <translation>添加名称在运行时才确定的条目。</translation>
    </message>
    <message>
        <source>Puts the mark of .capture, .once or .passive before a computed event name.</source>
        <translation>在动态事件名前加上 .capture、.once 或 .passive 的标记。</translation>
    </message>
    <message>
        <source>Turns text into a number where it can, for .number.</source>
        <translation>尽可能把文本转为数字，供 .number 使用。</translation>
    </message>
    <message>
        <source>Compares two values by their content.</source>
        <translation>按内容比较两个值。</translation>
    </message>
    <message>
        <source>Finds a value in an array by its content.</source>
        <translation>按内容在数组中查找值。</translation>
    </message>
    <message>
        <source>Assigns a property, and makes it reactive if it is new.</source>
        <translation>给属性赋值；若是新属性，则使其成为响应式。</translation>
    </message>
    <message>
        <source>A component that Vue itself provides, so it needs no lookup.</source>
        <translation>Vue 自带的组件，因此无需查找。</translation>
    </message>
    <message>
        <source>The directive that keeps this kind of field and its v-model in step.</source>
        <translation>使这类表单控件与其 v-model 保持同步的指令。</translation>
    </message>
    <message>
        <source>The type of a vnode that holds several children and has no element of its own.</source>
        <translation>一种 vnode 类型：包含多个子节点，自身没有元素。</translation>
    </message>
    <message>
        <source>Starts to gather the vnodes that can change, for the block that follows. With true, it gathers none.</source>
        <translation>开始为随后的区块收集可能变化的 vnode。参数为 true 时不收集。</translation>
    </message>
    <message>
        <source>Creates a component&apos;s vnode as a block: an update visits only what was gathered.</source>
        <translation>以区块形式创建组件的 vnode：更新时只访问收集到的节点。</translation>
    </message>
    <message>
        <source>Creates an element or a fragment as a block: an update visits only what was gathered.</source>
        <translation>以区块形式创建元素或片段：更新时只访问收集到的节点。</translation>
    </message>
    <message>
        <source>Creates a component&apos;s vnode from its type, props, slots, patch flags and changing props.</source>
        <translation>根据类型、prop、插槽、更新标记和会变化的 prop 创建组件的 vnode。</translation>
    </message>
    <message>
        <source>Creates an element&apos;s vnode from its tag, props, children, patch flags and changing props.</source>
        <translation>根据标签、prop、子节点、更新标记和会变化的 prop 创建元素的 vnode。</translation>
    </message>
    <message>
        <source>Inserts a string of HTML that never changes. The number counts its top-level nodes.</source>
        <translation>插入一段永不变化的 HTML 字符串。数字是其顶层节点的个数。</translation>
    </message>
    <message>
        <source>Looks up a registered component by its name.</source>
        <translation>按名称查找已注册的组件。</translation>
    </message>
    <message>
        <source>Turns the value of is into a component or a tag.</source>
        <translation>把 is 的值转换为组件或标签。</translation>
    </message>
    <message>
        <source>Looks up a registered directive by its name.</source>
        <translation>按名称查找已注册的指令。</translation>
    </message>
    <message>
        <source>Attaches directives to a vnode, each with its value, argument and modifiers.</source>
        <translation>把指令附加到 vnode 上，每个指令带有各自的值、参数和修饰符。</translation>
    </message>
    <message>
        <source>Adds the slots that depend on a condition or a loop to the fixed ones.</source>
        <translation>把依赖条件或循环的插槽添加到固定的插槽中。</translation>
    </message>
    <message>
        <source>Merges objects of props. The later wins, but classes, styles and listeners add up.</source>
        <translation>合并多个 prop 对象。后者优先，但 class、style 和监听器会叠加。</translation>
    </message>
    <message>
        <source>Turns a string, an array or an object of classes into one string.</source>
        <translation>把字符串、数组或对象形式的 class 转换为一个字符串。</translation>
    </message>
    <message>
        <source>Turns an array of styles into one object.</source>
        <translation>把样式数组转换为一个对象。</translation>
    </message>
    <message>
        <source>Normalises any class and style among props whose names are known only at run time.</source>
        <translation>在名称到运行时才能确定的 prop 中，规范化 class 和 style。</translation>
    </message>
    <message>
        <source>Copies a reactive object, so that normalising it changes no state.</source>
        <translation>复制响应式对象，使规范化不会改动状态。</translation>
    </message>
    <message>
        <source>Turns the listeners of a v-on object into props such as onClick.</source>
        <translation>把 v-on 对象中的监听器转换为 onClick 这样的 prop。</translation>
    </message>
    <message>
        <source>Turns a computed name into camel case, for .camel.</source>
        <translation>为 .camel 把计算出的名称转换为驼峰形式。</translation>
    </message>
    <message>
        <source>Turns a computed event name into that of a prop such as onClick.</source>
        <translation>把计算出的事件名转换为 onClick 这样的 prop 名。</translation>
    </message>
    <message>
        <source>Stops or resumes the gathering of vnodes, so that v-once content is never patched.</source>
        <translation>暂停或恢复收集 vnode，使 v-once 的内容永不更新。</translation>
    </message>
    <message>
        <source>Ties a slot function to the component that wrote it.</source>
        <translation>把插槽函数绑定到编写它的组件。</translation>
    </message>
    <message>
        <source>Gives the value of a ref, and anything else as it is.</source>
        <translation>返回 ref 的值；其他值原样返回。</translation>
    </message>
    <message>
        <source>Reuses the cached vnode while the values of v-memo stay the same.</source>
        <translation>只要 v-memo 的值不变，就复用缓存的 vnode。</translation>
    </message>
    <message>
        <source>Is true when an item&apos;s values of v-memo are those of its cached vnode.</source>
        <translation>当某一项的 v-memo 值与其缓存的 vnode 相同时为真。</translation>
    </message>
    <message>
        <source>Chooses the directive for v-model at run time, from the field&apos;s type.</source>
        <translation>在运行时根据控件的类型为 v-model 选择指令。</translation>
    </message>
    <message>
        <source>Applies modifiers such as .stop, .prevent and .ctrl before the handler runs.</source>
        <translation>在处理函数运行前应用 .stop、.prevent、.ctrl 等修饰符。</translation>
    </message>
    <message>
        <source>Runs the handler only for the named keys.</source>
        <translation>只对指定的按键运行处理函数。</translation>
    </message>
    <message>
        <source>The directive that hides the element with display: none.</source>
        <translation>用 display: none 隐藏元素的指令。</translation>
    </message>
    <message>
        <source>The component&apos;s instance, on which the template&apos;s names are looked up.</source>
        <translation>组件实例，模板中的名称在它上面查找。</translation>
    </message>
    <message>
        <source>An array for each instance, which keeps static vnodes and handlers between renders.</source>
        <translation>每个实例各有一个的数组，在多次渲染之间保存静态 vnode 和处理函数。</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Sample text</source>
        <translation>示例文本</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>&lt;%1&gt; comes from “%2”, which is a package or cannot be found.</source>
        <translation>&lt;%1&gt; 来自“%2”，它是一个包，或者无法找到。</translation>
    </message>
    <message>
        <source>No declaration of %1 was found in the component, its mixins or the open folder.</source>
        <translation>在组件、其混入和已打开的文件夹中都没有找到 %1 的声明。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; declares no prop %2.</source>
        <translation>&lt;%1&gt; 没有声明 prop %2。</translation>
    </message>
    <message>
        <source>This file does not register &lt;%1&gt;. Open its folder to look for a global component.</source>
        <translation>此文件没有注册 &lt;%1&gt;。打开其文件夹可查找全局组件。</translation>
    </message>
    <message>
        <source>Nothing in this file or the open folder registers &lt;%1&gt; by name. A plugin may.</source>
        <translation>此文件和已打开的文件夹中都没有按名称注册 &lt;%1&gt;。它可能由插件注册。</translation>
    </message>
    <message>
        <source>Nothing registers &lt;%1&gt; by name. This is the one file that is named like it.</source>
        <translation>没有代码按名称注册 &lt;%1&gt;。这是唯一与它同名的文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be found.</source>
        <translation>找不到“%1”。</translation>
    </message>
    <message>
        <source>Put the caret on a component&apos;s tag, on a prop, or on a name in an expression.</source>
        <translation>请把光标放在组件标签、prop 或表达式中的名称上。</translation>
    </message>
    <message>
        <source>Put the caret on a component&apos;s tag, or in its template.</source>
        <translation>请把光标放在组件标签上，或放在它的模板中。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>option &quot;delimiters&quot; must be two strings, neither empty</source>
        <translation>选项“delimiters”必须是两个非空字符串</translation>
    </message>
    <message>
        <source>unknown compiler option &quot;%1&quot; (known: %2)</source>
        <translation>未知的编译器选项“%1”（可用选项：%2）</translation>
    </message>
    <message>
        <source>option &quot;%1&quot; must be true or false</source>
        <translation>选项“%1”必须是 true 或 false</translation>
    </message>
    <message>
        <source>option &quot;%1&quot; must be &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>选项“%1”必须是“%2”或“%3”</translation>
    </message>
    <message>
        <source>option &quot;scopeId&quot; must be a string</source>
        <translation>选项“scopeId”必须是字符串</translation>
    </message>
    <message>
        <source>option &quot;customElements&quot; must be a list of strings</source>
        <translation>选项“customElements”必须是字符串列表</translation>
    </message>
    <message>
        <source>option &quot;bindingMetadata&quot; must give each name one of these types: %1</source>
        <translation>选项“bindingMetadata”必须为每个名称指定以下类型之一：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds functions, so it comes from a plug-in: see --plugin</source>
        <translation>“%1”包含函数，因此需由插件提供：见 --plugin</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>The sample data must be a JSON object.</source>
        <translation>示例数据必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>The sample data is not JSON: %1, in line %2.</source>
        <translation>示例数据不是 JSON：%1，位于第 %2 行。</translation>
    </message>
    <message>
        <source>Only Vue&apos;s own components are rendered. Any other is a placeholder with its props and slots.</source>
        <translation>只有 Vue 自带的组件会被渲染。其他组件是带有其 props 和插槽的占位元素。</translation>
    </message>
</context>
<context>
    <name>ProjectSetup</name>
    <message>
        <source>No Vue was found in a project.</source>
        <translation>没有在项目中找到 Vue。</translation>
    </message>
    <message>
        <source>Vue %1 is installed (%2).</source>
        <translation>已安装 Vue %1（%2）。</translation>
    </message>
    <message>
        <source>Vue %1 is locked (%2).</source>
        <translation>已锁定 Vue %1（%2）。</translation>
    </message>
    <message>
        <source>Vue %1 is the newest that %2 allows.</source>
        <translation>Vue %1 是 %2 允许的最新版本。</translation>
    </message>
    <message>
        <source>Its files are read as Vue 2.6, the oldest that Vuescope knows.</source>
        <translation>其文件按 Vue 2.6 读取，这是 Vuescope 支持的最早版本。</translation>
    </message>
    <message>
        <source>%1 (%2) condenses white space.</source>
        <translation>%1（%2）会压缩空白。</translation>
    </message>
    <message>
        <source>%1 (%2) preserves white space.</source>
        <translation>%1（%2）会保留空白。</translation>
    </message>
    <message>
        <source>%1 (%2) drops white space between tags.</source>
        <translation>%1（%2）会丢弃标签之间的空白。</translation>
    </message>
    <message>
        <source>%1 cannot be read as JSON, so the project&apos;s Vue and build may differ from those used here.</source>
        <translation>%1 无法作为 JSON 读取，因此项目的 Vue 和构建设置可能与这里使用的不同。</translation>
    </message>
    <message>
        <source>%1 sets %2.</source>
        <translation>%1 设置了 %2。</translation>
    </message>
    <message>
        <source>%1 computes %2, and Vuescope does not run it: if that differs from the options used here, set it yourself.</source>
        <translation>%1 中的 %2 是计算得出的，而 Vuescope 不会运行它：如果与这里使用的选项不同，请自行设置。</translation>
    </message>
    <message>
        <source>No build was found, so Vue&apos;s defaults apply.</source>
        <translation>没有找到构建工具，因此使用 Vue 的默认选项。</translation>
    </message>
</context>
<context>
    <name>ReadingText</name>
    <message>
        <source>your choice</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Vue %1, read as %2</source>
        <translation>Vue %1，按 %2 读取</translation>
    </message>
    <message>
        <source>white space condensed</source>
        <translation>压缩空白</translation>
    </message>
    <message>
        <source>white space dropped</source>
        <translation>丢弃空白</translation>
    </message>
    <message>
        <source>white space preserved</source>
        <translation>保留空白</translation>
    </message>
    <message>
        <source>A page is compiled in the browser, with Vue&apos;s defaults.</source>
        <translation>页面在浏览器中编译，使用 Vue 的默认选项。</translation>
    </message>
    <message>
        <source>package.json is broken</source>
        <translation>package.json 已损坏</translation>
    </message>
    <message>
        <source>A template in a string is compiled in the browser, with Vue&apos;s defaults.</source>
        <translation>字符串中的模板在浏览器中编译，使用 Vue 的默认选项。</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>it ran for more than %1 seconds</source>
        <translation>运行时间超过 %1 秒</translation>
    </message>
    <message>
        <source>it needed more than %1 MiB of memory</source>
        <translation>所需内存超过 %1 MiB</translation>
    </message>
    <message>
        <source>it gave more than %1 MiB of output</source>
        <translation>输出超过 %1 MiB</translation>
    </message>
    <message>
        <source>its calls were nested too deeply</source>
        <translation>调用嵌套过深</translation>
    </message>
    <message>
        <source>it made more than %L1 vnodes</source>
        <translation>创建的 vnode 超过 %L1 个</translation>
    </message>
    <message>
        <source>its code has broken the sandbox&apos;s own objects</source>
        <translation>其代码破坏了沙箱自身的对象</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
</context>
<context>
    <name>Selector</name>
    <message>
        <source>unexpected &quot;%1&quot;</source>
        <translation>多余的“%1”</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>此处应为“%1”</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>此处应为名称</translation>
    </message>
    <message>
        <source>the selector is nested too deeply</source>
        <translation>选择器嵌套过深</translation>
    </message>
    <message>
        <source>expected a tag, &quot;*&quot;, &quot;.&quot;, &quot;#&quot;, &quot;[&quot; or &quot;:&quot;</source>
        <translation>此处应为标签名、“*”、“.”、“#”、“[”或“:”</translation>
    </message>
    <message>
        <source>expected the name of an attribute</source>
        <translation>此处应为属性名</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>此处应为值</translation>
    </message>
    <message>
        <source>unknown pseudo-class &quot;:%1&quot;; for the attribute, write &quot;[:%1]&quot;</source>
        <translation>未知的伪类“:%1”；若指属性，请写“[:%1]”</translation>
    </message>
    <message>
        <source>expected a number from 1 up</source>
        <translation>此处应为不小于 1 的数字</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tip(s)</source>
        <translation>
            <numerusform>%n 个提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Vue 3 finding(s)</source>
        <translation>
            <numerusform>%n 个 Vue 3 迁移项</numerusform>
        </translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler does not report it, but the template will not build.</source>
        <translation>Vue 的编译器不会报告，但模板无法构建。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler does not report it, but the result may not be what was meant.</source>
        <translation>Vue 的编译器不会报告，但结果可能与本意不符。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler gives a tip about it too.</source>
        <translation>Vue 的编译器也会对此给出提示。</translation>
    </message>
    <message>
        <source>It works on Vue 2, and must change with the move to Vue 3.</source>
        <translation>它在 Vue 2 上可用，迁移到 Vue 3 时必须修改。</translation>
    </message>
    <message>
        <source>Vue&apos;s compiler reports it as an error too.</source>
        <translation>Vue 的编译器也会将其报告为错误。</translation>
    </message>
</context>
<context>
    <name>SourceFiles</name>
    <message>
        <source>the Git repository in %1 cannot be read (%2), so nothing in it counts as ignored</source>
        <translation>无法读取 %1 中的 Git 仓库（%2），因此其中的内容都不视为被忽略</translation>
    </message>
    <message numerus="yes">
        <source>%n HTML file(s) without Vue</source>
        <translation>
            <numerusform>%n 个不含 Vue 的 HTML 文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ignored by Git</source>
        <translation>
            <numerusform>%n 项被 Git 忽略</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n excluded</source>
        <translation>
            <numerusform>%n 项被排除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n 项隐藏</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>the Git index in %1 cannot be read (%2), so what Git ignores is skipped even if it is tracked</source>
        <translation>无法读取 %1 中的 Git 索引（%2），因此被 Git 忽略的内容即使已被跟踪也会跳过</translation>
    </message>
</context>
<context>
    <name>Staticness</name>
    <message>
        <source>nothing in it can change</source>
        <translation>其中没有会变化的内容</translation>
    </message>
    <message>
        <source>it holds an interpolation</source>
        <translation>它含有插值</translation>
    </message>
    <message>
        <source>it has a binding or a directive</source>
        <translation>它带有绑定或指令</translation>
    </message>
    <message>
        <source>it is a branch of a `v-if`</source>
        <translation>它是 `v-if` 的一个分支</translation>
    </message>
    <message>
        <source>it has `v-for`</source>
        <translation>它带有 `v-for`</translation>
    </message>
    <message>
        <source>`&lt;slot&gt;` and `&lt;component&gt;` are resolved at run time</source>
        <translation>`&lt;slot&gt;` 和 `&lt;component&gt;` 在运行时才确定</translation>
    </message>
    <message>
        <source>it is a component</source>
        <translation>它是组件</translation>
    </message>
    <message>
        <source>it stands directly in a `&lt;template v-for&gt;`</source>
        <translation>它直接位于 `&lt;template v-for&gt;` 中</translation>
    </message>
    <message>
        <source>SVG and MathML elements have an `ns` field, which Vue does not count as static</source>
        <translation>SVG 和 MathML 元素有 `ns` 字段，Vue 不将其视为静态</translation>
    </message>
    <message>
        <source>a `&lt;template&gt;` has a `slotScope` field, which Vue does not count as static</source>
        <translation>`&lt;template&gt;` 有 `slotScope` 字段，Vue 不将其视为静态</translation>
    </message>
    <message>
        <source>it has a special attribute, such as `key`, `ref`, `slot` or `v-once`</source>
        <translation>它带有 `key`、`ref`、`slot` 或 `v-once` 等特殊属性</translation>
    </message>
    <message>
        <source>something inside it is not static</source>
        <translation>其内部有非静态的内容</translation>
    </message>
    <message>
        <source>Static root: rendered once by a function of its own, and then reused.</source>
        <translation>静态根：由独立的函数渲染一次，之后复用。</translation>
    </message>
    <message>
        <source>Not marked: %1.</source>
        <translation>未标记：%1。</translation>
    </message>
    <message>
        <source>Static: %1.</source>
        <translation>静态：%1。</translation>
    </message>
    <message>
        <source>Not static: %1.</source>
        <translation>非静态：%1。</translation>
    </message>
    <message>
        <source>the optimiser has not come to it, and never looks into components and scoped slots</source>
        <translation>优化器尚未处理到它，且从不查看组件和作用域插槽的内部</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>White space at the edge of the template is trimmed before parsing.</source>
        <translation>解析前先去掉模板首尾的空白。</translation>
    </message>
    <message>
        <source>`&lt;%1` looks like a start tag, so its attributes are read.</source>
        <translation>`&lt;%1` 看起来是开始标签，于是读取它的属性。</translation>
    </message>
    <message>
        <source>Reads the attribute `%1` with the value `%2`.</source>
        <translation>读取属性 `%1`，值为 `%2`。</translation>
    </message>
    <message>
        <source>Reads the attribute `%1`, whose value is empty.</source>
        <translation>读取属性 `%1`，其值为空。</translation>
    </message>
    <message>
        <source>No `&gt;` follows where one should, so everything read of `&lt;%1` is thrown away.</source>
        <translation>应有 `&gt;` 的位置没有 `&gt;`，因此 `&lt;%1` 已读取的部分全部丢弃。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` starts an element, which stays open until its end tag.</source>
        <translation>`&lt;%1&gt;` 开始一个元素，它保持打开直到遇到结束标签。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` can have no content, so it starts and ends here.</source>
        <translation>`&lt;%1&gt;` 不能有内容，因此在此开始并结束。</translation>
    </message>
    <message>
        <source>`&lt;%1/&gt;` closes itself, so it starts and ends here.</source>
        <translation>`&lt;%1/&gt;` 自行闭合，因此在此开始并结束。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` has nothing to close, so it starts an empty `&lt;%1&gt;`, as in a browser.</source>
        <translation>`&lt;/%1&gt;` 没有可闭合的元素，于是像浏览器那样开始一个空的 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` is read as a line break, `&lt;%1&gt;`, as in a browser.</source>
        <translation>像浏览器那样，`&lt;/%1&gt;` 被当作换行 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;/%2&gt;` closes `&lt;%1&gt;`.</source>
        <translation>`&lt;/%2&gt;` 闭合 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;/%2&gt;` closes `&lt;%1&gt;` too, because it was still open.</source>
        <translation>`&lt;%1&gt;` 仍未闭合，因此 `&lt;/%2&gt;` 把它一并闭合。</translation>
    </message>
    <message>
        <source>`&lt;%2&gt;` cannot stand inside a paragraph, so it closes the open `&lt;%1&gt;`.</source>
        <translation>`&lt;%2&gt;` 不能位于段落内，因此它闭合了打开的 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>A new `&lt;%2&gt;` closes the `&lt;%1&gt;` that is still open.</source>
        <translation>新的 `&lt;%2&gt;` 闭合了仍然打开的 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>The template ends, which closes the `&lt;%1&gt;` that is still open.</source>
        <translation>模板结束，仍然打开的 `&lt;%1&gt;` 随之闭合。</translation>
    </message>
    <message>
        <source>No `&lt;/%1&gt;` follows anywhere, so `&lt;%1&gt;` is closed at once.</source>
        <translation>后面没有任何 `&lt;/%1&gt;`，因此 `&lt;%1&gt;` 立即闭合。</translation>
    </message>
    <message>
        <source>Reads the text `%3`.</source>
        <translation>读取文本 `%3`。</translation>
    </message>
    <message>
        <source>Inside `&lt;%2&gt;` there are no tags, so `%3` is read as text.</source>
        <translation>`&lt;%2&gt;` 内部没有标签，因此 `%3` 作为文本读取。</translation>
    </message>
    <message>
        <source>The scanner cannot get any further, so the rest, `%3`, is passed on as text.</source>
        <translation>扫描器无法继续，于是把剩余的 `%3` 作为文本传出。</translation>
    </message>
    <message>
        <source>Reads the comment `%1`, because the `comments` option is on.</source>
        <translation>`comments` 选项已开启，因此读取注释 `%1`。</translation>
    </message>
    <message>
        <source>Skips the comment `%1`, because the `comments` option is off.</source>
        <translation>`comments` 选项已关闭，因此跳过注释 `%1`。</translation>
    </message>
    <message>
        <source>Skips the conditional comment `%1`.</source>
        <translation>跳过条件注释 `%1`。</translation>
    </message>
    <message>
        <source>Skips the doctype.</source>
        <translation>跳过文档类型声明。</translation>
    </message>
    <message>
        <source>A line break directly after `&lt;%1&gt;` is ignored, as in a browser.</source>
        <translation>像浏览器那样，忽略紧跟在 `&lt;%1&gt;` 之后的换行。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` matches no open element and is ignored.</source>
        <translation>`&lt;/%1&gt;` 不匹配任何打开的元素，被忽略。</translation>
    </message>
    <message>
        <source>Creates the element `&lt;%1&gt;`, with its attributes in `attrsList` and `attrsMap`.</source>
        <translation>创建元素 `&lt;%1&gt;`，其属性放入 `attrsList` 和 `attrsMap`。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` goes on the stack and is the parent of what follows.</source>
        <translation>`&lt;%1&gt;` 入栈，成为后续内容的父元素。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is the root; it goes on the stack and is the parent of what follows.</source>
        <translation>`&lt;%1&gt;` 是根元素；它入栈，成为后续内容的父元素。</translation>
    </message>
    <message>
        <source>`v-model` depends on the type, and `%1` is known only at run time, so the input is split into three branches.</source>
        <translation>`v-model` 取决于类型，而 `%1` 到运行时才知道，因此输入框被拆成三个分支。</translation>
    </message>
    <message>
        <source>A copy of the input is made for the type `%1`.</source>
        <translation>为类型 `%1` 复制一份输入框。</translation>
    </message>
    <message>
        <source>The copies are chained as `ifConditions`, starting with `%1`, and the first takes the place of the input.</source>
        <translation>各副本连成 `ifConditions`，首个条件为 `%1`，第一个副本取代原输入框。</translation>
    </message>
    <message>
        <source>`v-pre` turns compiling off until `&lt;%1&gt;` closes.</source>
        <translation>`v-pre` 关闭编译，直到 `&lt;%1&gt;` 闭合。</translation>
    </message>
    <message>
        <source>Under `v-pre`, every attribute of `&lt;%1&gt;` goes into `attrs` as plain text.</source>
        <translation>在 `v-pre` 下，`&lt;%1&gt;` 的每个属性都作为纯文本放入 `attrs`。</translation>
    </message>
    <message>
        <source>`v-for` leaves `attrsList`: `for` is `%1` and `alias` is `%2`.</source>
        <translation>`v-for` 离开 `attrsList`：`for` 为 `%1`，`alias` 为 `%2`。</translation>
    </message>
    <message>
        <source>`v-if` leaves `attrsList`, and `%2` becomes the first of the `ifConditions`.</source>
        <translation>`v-if` 离开 `attrsList`，`%2` 成为 `ifConditions` 的第一项。</translation>
    </message>
    <message>
        <source>`v-else-if` leaves `attrsList`: `elseif` is `%2`.</source>
        <translation>`v-else-if` 离开 `attrsList`：`elseif` 为 `%2`。</translation>
    </message>
    <message>
        <source>`v-else` leaves `attrsList` and marks the element as the last branch.</source>
        <translation>`v-else` 离开 `attrsList`，并把元素标记为最后一个分支。</translation>
    </message>
    <message>
        <source>`v-once` leaves `attrsList`: the element will be rendered only once.</source>
        <translation>`v-once` 离开 `attrsList`：该元素只会渲染一次。</translation>
    </message>
    <message>
        <source>`%1` leaves `attrsList`: `key` is `%2`.</source>
        <translation>`%1` 离开 `attrsList`：`key` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` leaves `attrsList`: `ref` is `%2`.</source>
        <translation>`%1` 离开 `attrsList`：`ref` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` makes this a scoped slot: `slotScope` is `%2`.</source>
        <translation>`%1` 使其成为作用域插槽：`slotScope` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` names the slot to fill: `slotTarget` is `%2`.</source>
        <translation>`%1` 指定要填充的插槽：`slotTarget` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` is on the component itself, so its children move into a new `&lt;template&gt;` in `scopedSlots`.</source>
        <translation>`%1` 写在组件自身上，因此其子节点移入 `scopedSlots` 中新建的 `&lt;template&gt;`。</translation>
    </message>
    <message>
        <source>`%1` names this outlet: `slotName` is `%2`.</source>
        <translation>`%1` 为此插槽出口命名：`slotName` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` chooses the component: `component` is `%2`.</source>
        <translation>`%1` 选择组件：`component` 为 `%2`。</translation>
    </message>
    <message>
        <source>`inline-template` makes the content the component&apos;s own template.</source>
        <translation>`inline-template` 使这些内容成为组件自己的模板。</translation>
    </message>
    <message>
        <source>`class` leaves `attrsList`: `staticClass` is `%2`.</source>
        <translation>`class` 离开 `attrsList`：`staticClass` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` leaves `attrsList`: `classBinding` is `%2`.</source>
        <translation>`%1` 离开 `attrsList`：`classBinding` 为 `%2`。</translation>
    </message>
    <message>
        <source>`style` is parsed into an object: `staticStyle` is `%2`.</source>
        <translation>`style` 被解析为对象：`staticStyle` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` leaves `attrsList`: `styleBinding` is `%2`.</source>
        <translation>`%1` 离开 `attrsList`：`styleBinding` 为 `%2`。</translation>
    </message>
    <message>
        <source>`%1` becomes `%2` in `attrs`.</source>
        <translation>`%1` 成为 `attrs` 中的 `%2`。</translation>
    </message>
    <message>
        <source>`%1` goes into `dynamicAttrs`, because its name `%2` is computed at run time.</source>
        <translation>`%1` 的名称 `%2` 在运行时计算，因此进入 `dynamicAttrs`。</translation>
    </message>
    <message>
        <source>`%1` becomes `%2` in `props`, to be set as a DOM property.</source>
        <translation>`%1` 成为 `props` 中的 `%2`，将作为 DOM 属性设置。</translation>
    </message>
    <message>
        <source>`%1` adds a handler for `%2` to `events`.</source>
        <translation>`%1` 向 `events` 添加 `%2` 的处理函数。</translation>
    </message>
    <message>
        <source>`%1` adds a handler for `%2` to `nativeEvents`.</source>
        <translation>`%1` 向 `nativeEvents` 添加 `%2` 的处理函数。</translation>
    </message>
    <message>
        <source>`%1` becomes the directive `%2` in `directives`.</source>
        <translation>`%1` 成为 `directives` 中的指令 `%2`。</translation>
    </message>
    <message>
        <source>No element is open, so `%3` is dropped.</source>
        <translation>没有打开的元素，因此丢弃 `%3`。</translation>
    </message>
    <message>
        <source>White space before the first child of `&lt;%1&gt;` is dropped.</source>
        <translation>丢弃 `&lt;%1&gt;` 第一个子节点之前的空白。</translation>
    </message>
    <message>
        <source>With `whitespace: &apos;condense&apos;`, white space that holds a line break is dropped.</source>
        <translation>在 `whitespace: &apos;condense&apos;` 下，含换行的空白被丢弃。</translation>
    </message>
    <message>
        <source>With `preserveWhitespace: false`, white space between tags is dropped.</source>
        <translation>在 `preserveWhitespace: false` 下，标签之间的空白被丢弃。</translation>
    </message>
    <message>
        <source>The previous child is a space already, so this one is dropped.</source>
        <translation>前一个子节点已经是空格，因此丢弃这一个。</translation>
    </message>
    <message>
        <source>White space between tags becomes a single space in `&lt;%1&gt;`.</source>
        <translation>标签之间的空白变成 `&lt;%1&gt;` 中的一个空格。</translation>
    </message>
    <message>
        <source>With `whitespace: &apos;condense&apos;`, each run of white space shrinks to one space: `%3`.</source>
        <translation>在 `whitespace: &apos;condense&apos;` 下，每段连续空白缩为一个空格：`%3`。</translation>
    </message>
    <message>
        <source>The space at the end of `&lt;%1&gt;` is dropped.</source>
        <translation>丢弃 `&lt;%1&gt;` 末尾的空格。</translation>
    </message>
    <message>
        <source>`%3` stands between two branches and is dropped.</source>
        <translation>`%3` 位于两个分支之间，被丢弃。</translation>
    </message>
    <message>
        <source>Character references are decoded, which gives `%3`.</source>
        <translation>解码字符引用，得到 `%3`。</translation>
    </message>
    <message>
        <source>`%3` becomes a text node in `&lt;%2&gt;`.</source>
        <translation>`%3` 成为 `&lt;%2&gt;` 中的文本节点。</translation>
    </message>
    <message>
        <source>The comment becomes a node in `&lt;%1&gt;`.</source>
        <translation>注释成为 `&lt;%1&gt;` 中的节点。</translation>
    </message>
    <message>
        <source>`%1` holds an interpolation, so it becomes an expression node in `&lt;%2&gt;`.</source>
        <translation>`%1` 含有插值，因此成为 `&lt;%2&gt;` 中的表达式节点。</translation>
    </message>
    <message>
        <source>The filters in `%1` become calls: `%2`.</source>
        <translation>`%1` 中的过滤器变成调用：`%2`。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is complete and joins the children of `&lt;%2&gt;`.</source>
        <translation>`&lt;%1&gt;` 处理完毕，加入 `&lt;%2&gt;` 的子节点。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is complete and is the root of the tree.</source>
        <translation>`&lt;%1&gt;` 处理完毕，成为树的根。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` does not become a child: it joins the `ifConditions` of the `&lt;%2&gt;` before it.</source>
        <translation>`&lt;%1&gt;` 不成为子节点：它加入前一个 `&lt;%2&gt;` 的 `ifConditions`。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is filed under `%2` in its parent&apos;s `scopedSlots`, and leaves `children` when the parent closes.</source>
        <translation>`&lt;%1&gt;` 以 `%2` 为键存入父元素的 `scopedSlots`，并在父元素闭合时离开 `children`。</translation>
    </message>
    <message>
        <source>The scoped slots leave the `children` of `&lt;%1&gt;`; they are in `scopedSlots` only.</source>
        <translation>作用域插槽离开 `&lt;%1&gt;` 的 `children`，只保留在 `scopedSlots` 中。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has no place in the tree and is dropped.</source>
        <translation>`&lt;%1&gt;` 在树中没有位置，被丢弃。</translation>
    </message>
    <message>
        <source>A problem is reported: %1</source>
        <translation>报告一个问题：%1</translation>
    </message>
    <message>
        <source>Parsing is done, and the optimiser looks for parts that never change.</source>
        <translation>解析完成，优化器开始查找永不变化的部分。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is static: nothing in it can change.</source>
        <translation>`&lt;%1&gt;` 是静态的：其中没有会变化的内容。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is not static: %2.</source>
        <translation>`&lt;%1&gt;` 不是静态的：%2。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is a static root: it gets a render function of its own, which runs once.</source>
        <translation>`&lt;%1&gt;` 是静态根：它拥有独立的渲染函数，且只执行一次。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is a whole element, which needs no end tag.</source>
        <translation>`&lt;%1&gt;` 是完整的元素，不需要结束标签。</translation>
    </message>
    <message>
        <source>`&lt;/%1&gt;` closes its element.</source>
        <translation>`&lt;/%1&gt;` 闭合它的元素。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has no end tag, and is closed here with what is around it.</source>
        <translation>`&lt;%1&gt;` 没有结束标签，在此随外层一起闭合。</translation>
    </message>
    <message>
        <source>The interpolation of `%1` becomes a node of its own.</source>
        <translation>`%1` 的插值成为独立的节点。</translation>
    </message>
    <message>
        <source>Reads a comment, which is a node only with the option `comments`.</source>
        <translation>读取一条注释；只有启用 `comments` 选项时它才成为节点。</translation>
    </message>
    <message>
        <source>`%1` leaves nothing in the tree.</source>
        <translation>`%1` 不会在树中留下任何内容。</translation>
    </message>
    <message>
        <source>Reads `%1` as the directive `%2`.</source>
        <translation>把 `%1` 读作指令 `%2`。</translation>
    </message>
    <message>
        <source>The element `&lt;%1&gt;` joins the tree, with the tag type %2.</source>
        <translation>元素 `&lt;%1&gt;` 加入树中，标签类型为 %2。</translation>
    </message>
    <message>
        <source>The white space `%3` is removed: it is at an edge, beside a comment, or a line break between elements.</source>
        <translation>空白 `%3` 被移除：它位于首尾、紧邻注释，或是元素之间的换行。</translation>
    </message>
    <message>
        <source>The white space in this text is condensed, which leaves `%3`.</source>
        <translation>这段文本中的空白被压缩，得到 `%3`。</translation>
    </message>
    <message>
        <source>Reports: %1</source>
        <translation>报告：%1</translation>
    </message>
    <message>
        <source>`%1` has no value, so it binds `%2`.</source>
        <translation>`%1` 没有值，因此绑定 `%2`。</translation>
    </message>
    <message>
        <source>`v-once` keeps what `&lt;%1&gt;` first renders in the cache.</source>
        <translation>`v-once` 把 `&lt;%1&gt;` 首次渲染的结果保存在缓存中。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` becomes the first branch of a condition, outside any `v-for` of its own.</source>
        <translation>`&lt;%1&gt;` 成为条件的第一个分支，条件位于它自己的 `v-for` 之外。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` leaves its place, and becomes a branch of the condition before it.</source>
        <translation>`&lt;%1&gt;` 离开原位，成为前面那个条件的分支。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` renders again only when `%2` changes.</source>
        <translation>只有 `%2` 变化时，`&lt;%1&gt;` 才重新渲染。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` becomes the body of a loop over `%2`.</source>
        <translation>`&lt;%1&gt;` 成为遍历 `%2` 的循环体。</translation>
    </message>
    <message>
        <source>`%1` becomes `%2`.</source>
        <translation>`%1` 变为 `%2`。</translation>
    </message>
    <message>
        <source>`&lt;slot&gt;` becomes a call that renders what the parent gave.</source>
        <translation>`&lt;slot&gt;` 变为一次调用，渲染父组件传入的内容。</translation>
    </message>
    <message>
        <source>With its children done, `&lt;%1&gt;` gets its props, its patch flags and the call that creates it.</source>
        <translation>子节点处理完后，`&lt;%1&gt;` 得到它的 prop、更新标记和创建它的调用。</translation>
    </message>
    <message>
        <source>The children of `&lt;%1&gt;` become slot functions, marked %2.</source>
        <translation>`&lt;%1&gt;` 的子节点变为插槽函数，标记为 %2。</translation>
    </message>
    <message>
        <source>Neighbouring texts and interpolations are joined into one expression.</source>
        <translation>相邻的文本和插值合并为一个表达式。</translation>
    </message>
    <message>
        <source>The static style becomes the object `%1`.</source>
        <translation>静态样式变为对象 `%1`。</translation>
    </message>
    <message>
        <source>This never changes, so it is created once and kept in the cache.</source>
        <translation>这部分永不变化，因此只创建一次并保存在缓存中。</translation>
    </message>
    <message>
        <source>A constant part of `&lt;%1&gt;` moves out of the render function, as `%2`.</source>
        <translation>`&lt;%1&gt;` 的常量部分移出渲染函数，成为 `%2`。</translation>
    </message>
    <message>
        <source>So much static content becomes one string of HTML.</source>
        <translation>这么多静态内容会变为一个 HTML 字符串。</translation>
    </message>
    <message>
        <source>One root becomes a block, and several become a fragment.</source>
        <translation>单个根节点成为区块，多个根节点成为片段。</translation>
    </message>
    <message>
        <source>`&lt;%1` looks like the beginning of a start tag.</source>
        <translation>`&lt;%1` 看起来是开始标签的开头。</translation>
    </message>
    <message>
        <source>`%2` ends the start tag of `&lt;%1&gt;`.</source>
        <translation>`%2` 结束了 `&lt;%1&gt;` 的开始标签。</translation>
    </message>
    <message>
        <source>Reads the end tag `&lt;/%1&gt;`, and looks for its element on the stack.</source>
        <translation>读取结束标签 `&lt;/%1&gt;`，并在栈中查找对应的元素。</translation>
    </message>
    <message>
        <source>Nothing is left to read, but the stack is not empty.</source>
        <translation>已没有可读的内容，但栈还不是空的。</translation>
    </message>
    <message>
        <source>Markup starts at `%1`, so the text ends before it.</source>
        <translation>`%1` 处是标记的开头，所以文本在它之前结束。</translation>
    </message>
    <message>
        <source>No markup starts at `%1`, so the search goes on to the next `&lt;`, if there is one.</source>
        <translation>`%1` 处不是标记的开头，所以继续查找下一个 `&lt;`（如果还有）。</translation>
    </message>
    <message>
        <source>The plug-in&apos;s `preTransformNode` is called for `&lt;%1&gt;`, and changes %2.</source>
        <translation>对 `&lt;%1&gt;` 调用插件的 `preTransformNode`，修改：%2。</translation>
    </message>
    <message>
        <source>The plug-in&apos;s `transformNode` is called for `&lt;%1&gt;`, and changes %2.</source>
        <translation>对 `&lt;%1&gt;` 调用插件的 `transformNode`，修改：%2。</translation>
    </message>
    <message>
        <source>The plug-in&apos;s `postTransformNode` is called for `&lt;%1&gt;`, and changes %2.</source>
        <translation>对 `&lt;%1&gt;` 调用插件的 `postTransformNode`，修改：%2。</translation>
    </message>
    <message>
        <source>The tree is finished. The render function begins with `with(this)`, so that names are looked up on the instance.</source>
        <translation>树已完成。渲染函数以 `with(this)` 开头，使名称在实例上查找。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` becomes a call of `_c`, which will create its vnode.</source>
        <translation>`&lt;%1&gt;` 变成对 `_c` 的调用，由它创建 vnode。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` becomes a call of `_c` for whatever `%2` gives at run time.</source>
        <translation>`&lt;%1&gt;` 变成对 `_c` 的调用，类型是 `%2` 在运行时的值。</translation>
    </message>
    <message>
        <source>A `&lt;template&gt;` has no vnode of its own, so only its children are written.</source>
        <translation>`&lt;template&gt;` 没有自己的 vnode，所以只写出它的子节点。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is rendered only once, so it starts a function in `staticRenderFns`.</source>
        <translation>`&lt;%1&gt;` 只渲染一次，所以在 `staticRenderFns` 中开始一个函数。</translation>
    </message>
    <message>
        <source>In the place of `&lt;%1&gt;` stands a call of `_m`, which runs that function once and keeps its vnode.</source>
        <translation>`&lt;%1&gt;` 的位置上是对 `_m` 的调用，它只运行该函数一次并保留其 vnode。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` has `v-once` in a loop, so `_o` marks each of its vnodes as static.</source>
        <translation>`&lt;%1&gt;` 在循环中带有 `v-once`，所以 `_o` 把它的每个 vnode 标为静态。</translation>
    </message>
    <message>
        <source>`v-for` becomes `_l`, which calls a function for each item of `%2`.</source>
        <translation>`v-for` 变成 `_l`，它对 `%2` 的每一项调用一个函数。</translation>
    </message>
    <message>
        <source>`%2` becomes the test of a conditional expression, with `&lt;%1&gt;` as its outcome.</source>
        <translation>`%2` 成为条件表达式的条件，结果是 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>There is no `v-else`, so where no test holds, `%2` stands in for `&lt;%1&gt;`.</source>
        <translation>没有 `v-else`，所以条件都不成立时，由 `%2` 代替 `&lt;%1&gt;`。</translation>
    </message>
    <message>
        <source>The data object of `&lt;%1&gt;` is complete.</source>
        <translation>`&lt;%1&gt;` 的数据对象已写完。</translation>
    </message>
    <message>
        <source>`%2` has work to do at run time, so it goes into the `directives` of `&lt;%1&gt;`.</source>
        <translation>`%2` 在运行时还有工作，所以写入 `&lt;%1&gt;` 的 `directives`。</translation>
    </message>
    <message>
        <source>The handlers of `&lt;%1&gt;` go into `%2`, each with the code for its modifiers.</source>
        <translation>`&lt;%1&gt;` 的处理函数连同各自修饰符的代码写入 `%2`。</translation>
    </message>
    <message>
        <source>The children of `&lt;%1&gt;` come next.</source>
        <translation>接下来是 `&lt;%1&gt;` 的子节点。</translation>
    </message>
    <message>
        <source>The text `%3` becomes a call of `_v`.</source>
        <translation>文本 `%3` 变成对 `_v` 的调用。</translation>
    </message>
    <message>
        <source>The comment becomes a call of `_e`.</source>
        <translation>注释变成对 `_e` 的调用。</translation>
    </message>
    <message>
        <source>`&lt;slot&gt;` becomes a call of `_t`, which renders what the parent gave, or else the fallback.</source>
        <translation>`&lt;slot&gt;` 变成对 `_t` 的调用，它渲染父组件给出的内容，否则渲染后备内容。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` becomes a function in `scopedSlots`, which the component calls when it renders.</source>
        <translation>`&lt;%1&gt;` 变成 `scopedSlots` 中的函数，组件渲染时会调用它。</translation>
    </message>
    <message>
        <source>The content of `&lt;%1&gt;` starts a render function of its own.</source>
        <translation>`&lt;%1&gt;` 的内容开始一个独立的渲染函数。</translation>
    </message>
    <message>
        <source>The plug-in&apos;s function for `%1` is called, and changes %2.</source>
        <translation>调用插件中 `%1` 的函数，修改：%2。</translation>
    </message>
    <message>
        <source>The plug-in&apos;s `genData` is called for `&lt;%1&gt;`, and adds %2.</source>
        <translation>对 `&lt;%1&gt;` 调用插件的 `genData`，添加：%2。</translation>
    </message>
    <message>
        <source>The code is complete, and the expressions in it are checked.</source>
        <translation>代码已完成，接着检查其中的表达式。</translation>
    </message>
    <message>
        <source>The compiler has finished.</source>
        <translation>编译器已完成。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Parsing is done, and the transforms go through the tree.</source>
        <translation>解析完成，各个转换开始遍历树。</translation>
    </message>
    <message>
        <source>The tree is finished. The code begins by taking the helpers that it needs from Vue.</source>
        <translation>树已完成。代码首先从 Vue 取得所需的辅助函数。</translation>
    </message>
    <message>
        <source>Vue&apos;s part is over. What follows are Vuescope&apos;s checks of the result.</source>
        <translation>Vue 的部分已结束。接下来是 Vuescope 对结果的检查。</translation>
    </message>
    <message>
        <source>A constant is written in front of the render function, so that it is made only once.</source>
        <translation>一个常量写在渲染函数之前，因此只创建一次。</translation>
    </message>
    <message>
        <source>The render function begins, and looks up its components and directives.</source>
        <translation>渲染函数开始，并查找它的组件和指令。</translation>
    </message>
    <message>
        <source>A call of `%1` is written, with the props, the children and the patch flags to follow.</source>
        <translation>写出对 `%1` 的调用，随后是 props、子节点和补丁标志。</translation>
    </message>
    <message>
        <source>`%1` becomes the test of a conditional expression.</source>
        <translation>`%1` 成为条件表达式的条件。</translation>
    </message>
    <message>
        <source>A function begins, for a slot, its fallback or the body of a loop.</source>
        <translation>开始一个函数，用于插槽、其后备内容或循环体。</translation>
    </message>
    <message>
        <source>`%3` is written as code.</source>
        <translation>`%3` 被写成代码。</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题数</translation>
    </message>
    <message>
        <source>With a fix</source>
        <translation>可修复</translation>
    </message>
    <message>
        <source>Vuescope report</source>
        <translation>Vuescope 报告</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>The green part of each bar has a fix.</source>
        <translation>每个条形的绿色部分可自动修复。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Findings: %L1. With a fix: %L2. Files with findings: %L3.</source>
        <translation>问题数：%L1。可修复：%L2。有问题的文件：%L3。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>there is not enough memory for it</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>it holds NUL bytes, so it is a binary file, or UTF-16 without a byte order mark</source>
        <translation>其中含有 NUL 字节，因此是二进制文件，或是没有字节顺序标记的 UTF-16</translation>
    </message>
    <message>
        <source>its encoding is not valid %1 (line %2); save it as UTF-8</source>
        <translation>其编码不是有效的 %1（第 %2 行）；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is larger than the size limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的大小上限</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>the text holds half of a character, which %1 cannot store</source>
        <translation>文本中含有半个字符，%1 无法保存</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is a pipe that nothing writes to</source>
        <translation>它是一个没有写入方的管道</translation>
    </message>
    <message>
        <source>the text holds a NUL character at line %1, column %2, which would make it a binary file</source>
        <translation>文本第 %1 行第 %2 列含有 NUL 字符，保存后会成为二进制文件</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This search takes too long, and was stopped.</source>
        <translation>此搜索耗时过长，已停止。</translation>
    </message>
    <message>
        <source>This search needs too much memory, and was stopped.</source>
        <translation>此搜索需要的内存过多，已停止。</translation>
    </message>
    <message>
        <source>There are more than %L1 matches.</source>
        <translation>匹配项超过 %L1 个。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>en-US</source>
        <extracomment>The tag of this translation&apos;s language.</extracomment>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>VersionDiff</name>
    <message>
        <source>the top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>Vue 2 puts `%1` in %2, and Vue 3 puts it in %3.</source>
        <translation>Vue 2 把 `%1` 放在 %2 中，而 Vue 3 把它放在 %3 中。</translation>
    </message>
    <message>
        <source>`%1` is in Vue 2&apos;s tree, but not in Vue 3&apos;s.</source>
        <translation>`%1` 在 Vue 2 的树中，但不在 Vue 3 的树中。</translation>
    </message>
    <message>
        <source>`%1` is in Vue 3&apos;s tree, but not in Vue 2&apos;s.</source>
        <translation>`%1` 在 Vue 3 的树中，但不在 Vue 2 的树中。</translation>
    </message>
    <message>
        <source>Vue 2 keeps this white space. In Vue 3 it is gone.</source>
        <translation>Vue 2 保留这段空白，而在 Vue 3 中它不复存在。</translation>
    </message>
    <message>
        <source>Vue 2 drops this white space, and Vue 3 keeps it.</source>
        <translation>Vue 2 丢弃这段空白，而 Vue 3 保留它。</translation>
    </message>
</context>
<context>
    <name>Workers</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>no thread can start, because the limit on memory or on processes is reached</source>
        <translation>已达到内存或进程数上限，无法启动线程</translation>
    </message>
</context>
<context>
    <name>vuescope::AttributesPane</name>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>其他字段</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Put the caret in a template, or select a row of the tree.</source>
        <translation>请把光标放到模板中，或在语法树中选择一行。</translation>
    </message>
    <message>
        <source>This node has no attributes.</source>
        <translation>此节点没有属性。</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已取出</translation>
    </message>
    <message>
        <source>The parser has taken this attribute out of %1 to process it.</source>
        <translation>解析器已将此属性从 %1 中取出以进行处理。</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>复制值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to the Source</source>
        <translation>转到源码(&amp;G)</translation>
    </message>
</context>
<context>
    <name>vuescope::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
</context>
<context>
    <name>vuescope::DifferencesPane</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Difference in meaning</source>
        <translation>含义上的差异</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>No difference in meaning was found.</source>
        <translation>没有发现含义上的差异。</translation>
    </message>
</context>
<context>
    <name>vuescope::Docks</name>
    <message>
        <source>Check the Folder &amp;Again</source>
        <translation>重新检查文件夹(&amp;A)</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>语法树</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染代码</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder Problems</source>
        <translation>文件夹问题</translation>
    </message>
    <message>
        <source>Folder Search</source>
        <translation>文件夹搜索</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>Tree at step %1</source>
        <translation>第 %1 步的语法树</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Vue Source</source>
        <translation>Vue 源码</translation>
    </message>
</context>
<context>
    <name>vuescope::Document</name>
    <message>
        <source>This text cannot be analysed: %1.</source>
        <translation>无法分析此文本：%1。</translation>
    </message>
</context>
<context>
    <name>vuescope::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>转到行(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Fi&amp;x All in This File…</source>
        <translation>修复此文件中的全部(&amp;X)…</translation>
    </message>
    <message>
        <source>Nothing in this file has a fix that is known to be safe.</source>
        <translation>此文件中没有可确保安全的修复。</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>行号（1 到 %1）：</translation>
    </message>
</context>
<context>
    <name>vuescope::Editor</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more character(s). A double click shows them.</source>
        <translation>
            <numerusform>还有 %Ln 个字符。双击即可显示。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::EditorPage</name>
    <message>
        <source>Another program has changed this file, and the text here differs from it.</source>
        <translation>另一个程序修改了此文件，这里的文本与之不同。</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>载入外部修改</translation>
    </message>
    <message>
        <source>Save Mine Over It</source>
        <translation>用我的版本覆盖</translation>
    </message>
    <message>
        <source>This file has been moved or deleted.</source>
        <translation>此文件已被移动或删除。</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>This component&apos;s template is in %1.</source>
        <translation>此组件的模板位于 %1。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开它</translation>
    </message>
</context>
<context>
    <name>vuescope::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Open a file (Ctrl+O), drop one here, or choose one from the Examples menu.</source>
        <translation>打开文件（Ctrl+O）、把文件拖到此处，或从“示例”菜单中选择一个。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close &amp;Others</source>
        <translation>关闭其他(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
</context>
<context>
    <name>vuescope::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>&amp;Go to File…</source>
        <translation>转到文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;Tree as JSON…</source>
        <translation>导出语法树为 JSON(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Render Co&amp;de…</source>
        <translation>导出渲染代码(&amp;D)…</translation>
    </message>
    <message>
        <source>Close Fo&amp;lder</source>
        <translation>关闭文件夹(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一个程序修改了 %1。</translation>
    </message>
    <message>
        <source>Saving replaces that change with the text here.</source>
        <translation>保存将用这里的文本替换该修改。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that one first.</source>
        <translation>%1 已在另一个标签页中打开。请先关闭它。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的修改？</translation>
    </message>
    <message>
        <source>The file is as it was, and your text is still here.</source>
        <translation>文件保持原样，你的文本仍在这里。</translation>
    </message>
    <message>
        <source>Files with templates (%1);;All files (*)</source>
        <translation>含模板的文件 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>vuescope::FilesPane</name>
    <message>
        <source>Filter files</source>
        <translation>筛选文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open a folder to see its components here.</source>
        <translation>打开文件夹后，其中的组件会显示在这里。</translation>
    </message>
    <message>
        <source>No file matches.</source>
        <translation>没有匹配的文件。</translation>
    </message>
    <message>
        <source>%1 of %2 checked: %3</source>
        <translation>已检查 %1 / %2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s): %1</source>
        <translation>
            <numerusform>%n 个文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude, such as: dist, *.spec.vue</source>
        <translation>排除，例如：dist, *.spec.vue</translation>
    </message>
    <message>
        <source>Read what Git ignores</source>
        <translation>读取被 Git 忽略的内容</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 个文件无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder has no .vue file and no other template.</source>
        <translation>此文件夹中没有 .vue 文件或其他模板。</translation>
    </message>
</context>
<context>
    <name>vuescope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 个匹配项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>vuescope::FindingsPane</name>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>By code</source>
        <translation>按代码</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>Which problems to list</source>
        <translation>列出哪些问题</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Vue 3</source>
        <translation>Vue 3</translation>
    </message>
    <message>
        <source>Filter by file, code or message</source>
        <translation>按文件、代码或消息筛选</translation>
    </message>
    <message>
        <source>Problems in the folder</source>
        <translation>文件夹中的问题</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation>无法读取的文件</translation>
    </message>
    <message>
        <source>fixable</source>
        <translation>可修复</translation>
    </message>
    <message>
        <source>%1, %2 fixable</source>
        <translation>%1，%2 个可修复</translation>
    </message>
    <message>
        <source>Open a folder to check all of its components.</source>
        <translation>打开文件夹以检查其中的所有组件。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <translation>没有可列出的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s); %2 with a quick fix</source>
        <translation>
            <numerusform>%n 个文件中有 %1；%2 个可快速修复</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FixDialog</name>
    <message>
        <source>Fix all in this file</source>
        <translation>修复此文件中的全部</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>快速修复</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>For Vue 3 only: %1</source>
        <translation>仅适用于 Vue 3：%1</translation>
    </message>
</context>
<context>
    <name>vuescope::FixFolderDialog</name>
    <message>
        <source>Which fixes</source>
        <translation>修复范围</translation>
    </message>
    <message>
        <source>Safe on the present Vue</source>
        <translation>在当前 Vue 上安全</translation>
    </message>
    <message>
        <source>For Vue 3</source>
        <translation>面向 Vue 3</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Fix Folder</source>
        <translation>修复文件夹</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Renders</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Write Ticked Files</source>
        <translation>写入勾选的文件</translation>
    </message>
    <message>
        <source>Working out the fixes, and running the templates in the sandbox to compare them…</source>
        <translation>正在计算修复，并在沙箱中运行模板以作比较…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>the same, in part</source>
        <translation>部分验证，相同</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>differently</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Line %1: %2
  No fix: %3</source>
        <translation>第 %1 行：%2
  无法修复：%3</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>没有可修复的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) ticked</source>
        <translation>
            <numerusform>已勾选 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>template unchanged</source>
        <translation>模板未改动</translation>
    </message>
</context>
<context>
    <name>vuescope::FolderCommands</name>
    <message>
        <source>F&amp;ix Folder…</source>
        <translation>修复文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Undo Folder Fix</source>
        <translation>撤销文件夹修复(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Export Folder Report…</source>
        <translation>导出文件夹报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Some files were not written.</source>
        <translation>部分文件未写入。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation>
            <numerusform>已写入 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Until the project has Vue 3, choose it in Options to check them.</source>
        <translation>在项目升级到 Vue 3 之前，请在“选项”中选择 Vue 3 来检查它们。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) put back.</source>
        <translation>
            <numerusform>已还原 %n 个文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::GoCommands</name>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>Find the Component&apos;s &amp;Uses</source>
        <translation>查找组件的使用位置(&amp;U)</translation>
    </message>
    <message>
        <source>Open a folder to find where a component is used.</source>
        <translation>打开文件夹后才能查找组件的使用位置。</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
</context>
<context>
    <name>vuescope::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Vuescope</source>
        <translation>关于 Vuescope(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Filter by command or key</source>
        <translation>按命令或按键筛选</translation>
    </message>
    <message>
        <source>Vuescope %1, an inspector for Vue templates.</source>
        <translation>Vuescope %1，Vue 模板检查器。</translation>
    </message>
    <message>
        <source>It agrees with the compilers of Vue 3.5.49, 2.7.16 and 2.6.14, and is built with Qt, KSyntaxHighlighting and QuickJS. The Chinese text is model-translated.</source>
        <translation>其结果与 Vue 3.5.49、2.7.16 和 2.6.14 的编译器一致，使用 Qt、KSyntaxHighlighting 和 QuickJS 构建。中文文本由模型翻译。</translation>
    </message>
</context>
<context>
    <name>vuescope::HtmlPane</name>
    <message>
        <source>The HTML that Vue reads</source>
        <translation>Vue 读取的 HTML</translation>
    </message>
</context>
<context>
    <name>vuescope::Inspection</name>
    <message>
        <source>Open a file to inspect its template.</source>
        <translation>打开文件以检查其模板。</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>No element has been created yet.</source>
        <translation>还没有创建任何元素。</translation>
    </message>
    <message>
        <source>This component has no &lt;template&gt; block.</source>
        <translation>此组件没有 &lt;template&gt; 块。</translation>
    </message>
    <message>
        <source>The template has no element yet. Type one, such as &lt;div&gt;&lt;/div&gt;.</source>
        <translation>模板中还没有元素。请输入一个，例如 &lt;div&gt;&lt;/div&gt;。</translation>
    </message>
    <message>
        <source>The template is in another file.</source>
        <translation>模板位于另一个文件中。</translation>
    </message>
</context>
<context>
    <name>vuescope::JsonPane</name>
    <message>
        <source>Selected node as JSON</source>
        <translation>所选节点的 JSON</translation>
    </message>
    <message>
        <source>Put the caret in a template, or select a row of the tree.</source>
        <translation>请把光标放到模板中，或在语法树中选择一行。</translation>
    </message>
</context>
<context>
    <name>vuescope::Layouts</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>查看(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
</context>
<context>
    <name>vuescope::MainWindow</name>
    <message>
        <source>Unsaved text cannot be kept for recovery: %1</source>
        <translation>无法保留未保存的文本以供恢复：%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>语法树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Vue 3 Readiness</source>
        <translation>Vue 3 迁移检查(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find Nodes in the Folder</source>
        <translation>在文件夹中查找节点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Step Through the Parse</source>
        <translation>单步解析</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>布局：</translation>
    </message>
</context>
<context>
    <name>vuescope::Manual</name>
    <message>
        <source>Vuescope Manual</source>
        <translation>Vuescope 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>vuescope::OptionsPane</name>
    <message>
        <source>Vue version</source>
        <translation>Vue 版本</translation>
    </message>
    <message>
        <source>As the project</source>
        <translation>跟随项目</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML 页面</translation>
    </message>
    <message>
        <source>Opening delimiter</source>
        <translation>起始分隔符</translation>
    </message>
    <message>
        <source>Closing delimiter</source>
        <translation>结束分隔符</translation>
    </message>
    <message>
        <source>Keep a space between tags. It counts only while whitespace is not set.</source>
        <translation>保留标签之间的空格。仅在未设置 whitespace 时有效。</translation>
    </message>
    <message>
        <source>Keep comments as nodes.</source>
        <translation>把注释保留为节点。</translation>
    </message>
    <message>
        <source>Mark static trees, and give them render functions of their own.</source>
        <translation>标记静态树，并为它们生成独立的渲染函数。</translation>
    </message>
    <message>
        <source>Decode &amp;#10; and &amp;#9; in attribute values.</source>
        <translation>解码属性值中的 &amp;#10; 和 &amp;#9;。</translation>
    </message>
    <message>
        <source>Decode &amp;#10; and &amp;#9; in the href of a link.</source>
        <translation>解码链接 href 中的 &amp;#10; 和 &amp;#9;。</translation>
    </message>
    <message>
        <source>Delimiters apply once both are given.</source>
        <translation>两个分隔符都填写后才会生效。</translation>
    </message>
    <message>
        <source>Remembered for unsaved documents.</source>
        <translation>为未保存的文档记住这些选项。</translation>
    </message>
    <message>
        <source>Remembered for %1</source>
        <translation>为 %1 记住这些选项</translation>
    </message>
    <message>
        <source>As the build</source>
        <translation>与构建一致</translation>
    </message>
    <message>
        <source>Reset to the Project&apos;s</source>
        <translation>恢复为项目的设置</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Read names from _ctx, and not through a with statement. A module always does.</source>
        <translation>从 _ctx 读取名称，而不通过 with 语句。模块总是如此。</translation>
    </message>
    <message>
        <source>Create static content once, and reuse it.</source>
        <translation>静态内容只创建一次，之后重复使用。</translation>
    </message>
    <message>
        <source>Create event handlers once. It needs prefixed identifiers.</source>
        <translation>事件处理函数只创建一次。需要为标识符加前缀。</translation>
    </message>
    <message>
        <source>Plug-in (Vue 2)</source>
        <translation>插件（Vue 2）</translation>
    </message>
</context>
<context>
    <name>vuescope::PhaseSlider</name>
    <message>
        <source>Scanning</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Tree building</source>
        <translation>建树</translation>
    </message>
    <message>
        <source>Optimising</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Code generation</source>
        <translation>代码生成</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>parse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>转换</translation>
    </message>
</context>
<context>
    <name>vuescope::PluginField</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose a Plug-in</source>
        <translation>选择插件</translation>
    </message>
    <message>
        <source>Scripts (*.js *.cjs *.mjs)</source>
        <translation>脚本 (*.js *.cjs *.mjs)</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>A script that exports Vue 2&apos;s modules and directives. It runs in a sandbox, for every file, until you remove it or quit.</source>
        <translation>导出 Vue 2 的 modules 和 directives 的脚本。它在沙箱中对每个文件运行，直到你移除它或退出程序。</translation>
    </message>
</context>
<context>
    <name>vuescope::PreviewPane</name>
    <message>
        <source>The HTML that the vnodes give</source>
        <translation>这些 vnode 生成的 HTML</translation>
    </message>
    <message>
        <source>Vnodes</source>
        <translation>Vnode 树</translation>
    </message>
    <message>
        <source>Vnode</source>
        <translation>Vnode</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>This cannot be rendered: %1.</source>
        <translation>无法渲染：%1。</translation>
    </message>
    <message>
        <source>The template does not compile, so there is nothing to run.</source>
        <translation>模板无法编译，所以没有可运行的内容。</translation>
    </message>
    <message numerus="yes">
        <source>Vue warns %n time(s) on this data.</source>
        <translation>
            <numerusform>Vue 对这份数据发出 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>显示位置</translation>
    </message>
</context>
<context>
    <name>vuescope::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>No problem has been reported up to this step.</source>
        <translation>到这一步为止还没有报告问题。</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>&amp;Go to the Step That Raised It</source>
        <translation>转到报告它的步骤(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Alt+Enter on this line offers a quick fix.</source>
        <translation>在此行按 Alt+Enter 可快速修复。</translation>
    </message>
</context>
<context>
    <name>vuescope::Project</name>
    <message>
        <source>The folder cannot be checked: %1.</source>
        <translation>无法检查文件夹：%1。</translation>
    </message>
</context>
<context>
    <name>vuescope::QueryField</name>
    <message>
        <source>How to search</source>
        <translation>搜索方式</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>Find nodes</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>This is searched for as text. To use it as a selector, choose Selector.</source>
        <translation>当前按文本搜索。若要作为选择器使用，请选择“选择器”。</translation>
    </message>
</context>
<context>
    <name>vuescope::QuickOpen</name>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Go to File</source>
        <translation>转到文件</translation>
    </message>
    <message>
        <source>Open a folder to find its files here.</source>
        <translation>打开文件夹后可在这里查找其中的文件。</translation>
    </message>
    <message>
        <source>No file matches.</source>
        <translation>没有匹配的文件。</translation>
    </message>
</context>
<context>
    <name>vuescope::RenderPane</name>
    <message>
        <source>How to show the code</source>
        <translation>代码的显示方式</translation>
    </message>
    <message>
        <source>Indented</source>
        <translation>缩进</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Render code</source>
        <translation>渲染代码</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>下一处变化</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Code is generated once the tree is finished. Step on, or press Esc to see it.</source>
        <translation>树完成后才会生成代码。请继续单步，或按 Esc 查看。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to the Source</source>
        <translation>转到源码(&amp;G)</translation>
    </message>
</context>
<context>
    <name>vuescope::RowDelegate</name>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>open</source>
        <translation>在栈中</translation>
    </message>
    <message>
        <source>not placed yet</source>
        <translation>尚未放置</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>有差异</translation>
    </message>
</context>
<context>
    <name>vuescope::SampleEditor</name>
    <message>
        <source>Add Missing</source>
        <translation>补全缺失项</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Sample data, as JSON</source>
        <translation>示例数据，JSON 格式</translation>
    </message>
    <message>
        <source>Add the names that the template reads and your data lacks.</source>
        <translation>加入模板读取而你的数据中缺少的名称。</translation>
    </message>
    <message>
        <source>Drop your data, and follow the template again. Undo brings it back.</source>
        <translation>丢弃你的数据，重新跟随模板。撤销可以恢复。</translation>
    </message>
</context>
<context>
    <name>vuescope::ScanStatus</name>
    <message>
        <source>Files checked</source>
        <translation>已检查的文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>vuescope::SearchPane</name>
    <message>
        <source>Matches in the folder</source>
        <translation>文件夹中的匹配项</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Open a folder to search all of its templates.</source>
        <translation>打开文件夹以搜索其中的所有模板。</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>Type text or a selector, and press Enter.</source>
        <translation>输入文本或选择器，然后按 Enter。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in %1 of %2 files searched</source>
        <translation>
            <numerusform>已搜索 %2 个文件，其中 %1 个含有 %n 个匹配项</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>无法读取的文件</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 个文件无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>The search stopped: %1</source>
        <translation>搜索已中止：%1</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>%1 的使用位置</translation>
    </message>
</context>
<context>
    <name>vuescope::SideBySide</name>
    <message>
        <source>&amp;Vue 2 and 3</source>
        <translation>Vue 2 与 3(&amp;V)</translation>
    </message>
</context>
<context>
    <name>vuescope::StageChoice</name>
    <message>
        <source>Which of Vue 3&apos;s trees to show</source>
        <translation>显示 Vue 3 的哪一棵树</translation>
    </message>
    <message>
        <source>Parsed</source>
        <translation>解析后</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>转换后</translation>
    </message>
</context>
<context>
    <name>vuescope::StatusBar</name>
    <message>
        <source>Line %1, column %2, offset %3</source>
        <translation>第 %1 行，第 %2 列，偏移 %3</translation>
    </message>
    <message>
        <source>Parsed in %1 ms</source>
        <translation>解析用时 %1 毫秒</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
</context>
<context>
    <name>vuescope::StepBar</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>vuescope::Stepper</name>
    <message>
        <source>Start or &amp;Continue</source>
        <translation>开始或继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Return to the Result</source>
        <translation>返回最终结果(&amp;R)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>单步进入(&amp;I)</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>单步跳过(&amp;O)</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>单步跳出(&amp;U)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;First Step</source>
        <translation>第一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Run to C&amp;aret</source>
        <translation>运行到光标处(&amp;A)</translation>
    </message>
    <message>
        <source>Next &amp;Warning</source>
        <translation>下一个警告(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>切换断点(&amp;T)</translation>
    </message>
    <message>
        <source>Stepping has stopped: %1.</source>
        <translation>单步执行已停止：%1。</translation>
    </message>
    <message>
        <source>This problem comes up when the code runs, or in another template.</source>
        <translation>这个问题出现在代码运行时，或在另一个模板中。</translation>
    </message>
    <message>
        <source>This template has no problem.</source>
        <translation>这个模板没有问题。</translation>
    </message>
</context>
<context>
    <name>vuescope::StepsPane</name>
    <message>
        <source>All steps</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Press F11 to step through the parse from its start, or Ctrl+F10 to run to the caret.</source>
        <translation>按 F11 从头单步解析，或按 Ctrl+F10 运行到光标处。</translation>
    </message>
    <message>
        <source>no match: %1</source>
        <translation>不匹配：%1</translation>
    </message>
    <message>
        <source>Which steps to list and to stop at</source>
        <translation>要列出并停留的步骤</translation>
    </message>
    <message>
        <source>This check is Vuescope&apos;s own.</source>
        <translation>这是 Vuescope 自己的检查。</translation>
    </message>
</context>
<context>
    <name>vuescope::TreePane</name>
    <message>
        <source>&amp;Pin for Comparison</source>
        <translation>固定以便比较(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Range</source>
        <translation>复制范围(&amp;R)</translation>
    </message>
    <message>
        <source>Copy &amp;Source</source>
        <translation>复制源代码(&amp;S)</translation>
    </message>
    <message>
        <source>Copy &amp;JSON</source>
        <translation>复制 JSON(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Go to the Step That Created It</source>
        <translation>转到创建它的步骤(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Expand All</source>
        <translation>全部展开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Collapse All</source>
        <translation>全部折叠(&amp;C)</translation>
    </message>
    <message>
        <source>Collapse All &amp;but the Selection</source>
        <translation>折叠所选之外的全部(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Find Nodes</source>
        <translation>查找节点(&amp;F)</translation>
    </message>
    <message>
        <source>Template %1 of %2: %3</source>
        <translation>模板 %1 / %2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 个匹配项</numerusform>
        </translation>
    </message>
    <message>
        <source>Pinned. The tree is the same so far: edit, or switch an option.</source>
        <translation>已固定。语法树目前没有变化：请编辑或切换选项。</translation>
    </message>
    <message>
        <source>Against the pin: %1 added, %2 removed, %3 changed.</source>
        <translation>与固定的结果相比：新增 %1，删除 %2，修改 %3。</translation>
    </message>
    <message>
        <source>Template in this file</source>
        <translation>此文件中的模板</translation>
    </message>
    <message>
        <source>%1 (unreadable: it is computed)</source>
        <translation>%1（无法读取：由计算得出）</translation>
    </message>
</context>
<context>
    <name>vuescope::TreeView</name>
    <message>
        <source>Syntax tree</source>
        <translation>语法树</translation>
    </message>
    <message>
        <source>No node in the tree matches.</source>
        <translation>语法树中没有匹配的节点。</translation>
    </message>
</context>
<context>
    <name>vuescope::TypingCommands</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>补全(&amp;O)</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Grow Selection</source>
        <translation>扩大选区(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shrink Selection</source>
        <translation>缩小选区(&amp;S)</translation>
    </message>
    <message>
        <source>Fol&amp;d</source>
        <translation>折叠(&amp;D)</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Nothing is known to fit here.</source>
        <translation>没有适合此处的已知内容。</translation>
    </message>
</context>
<context>
    <name>vuescope::VariablesPane</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The parser&apos;s variables appear while you step.</source>
        <translation>单步执行时会显示解析器的变量。</translation>
    </message>
    <message>
        <source>Before this step: %1</source>
        <translation>此步之前：%1</translation>
    </message>
</context>
<context>
    <name>vuescope::VersionColumn</name>
    <message>
        <source>%1 · Problems (%2)</source>
        <translation>%1 · 问题（%2）</translation>
    </message>
</context>
<context>
    <name>vuescope::VersionsPane</name>
    <message>
        <source>What to compare</source>
        <translation>比较的内容</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Render functions</source>
        <translation>渲染函数</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Check Behaviour</source>
        <translation>检查行为</translation>
    </message>
    <message>
        <source>Run the template under both versions in the sandbox, and compare the results</source>
        <translation>在沙箱中分别用两个版本运行模板，并比较结果</translation>
    </message>
</context>
<context>
    <name>vuescope::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>布局(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>vuescope::Vue3Fields</name>
    <message>
        <source>As the build</source>
        <translation>与构建一致</translation>
    </message>
    <message>
        <source>The attribute that scoped styles select by.</source>
        <translation>作用域样式用于选择元素的属性。</translation>
    </message>
    <message>
        <source>Tags that are elements and no components. * stands for any characters.</source>
        <translation>属于元素而非组件的标签。* 代表任意字符。</translation>
    </message>
    <message>
        <source>What the script offers to the template: names with their types, or the same as JSON.</source>
        <translation>脚本提供给模板的内容：名称及其类型，或等价的 JSON。</translation>
    </message>
    <message>
        <source>This is not a JSON object.</source>
        <translation>这不是 JSON 对象。</translation>
    </message>
</context>
<context>
    <name>vuescope::VueSourcePane</name>
    <message>
        <source>A function on the call path</source>
        <translation>调用路径上的函数</translation>
    </message>
    <message>
        <source>Vue&apos;s source</source>
        <translation>Vue 的源码</translation>
    </message>
    <message>
        <source>This step is not in Vue&apos;s source.</source>
        <translation>这一步不在 Vue 的源码中。</translation>
    </message>
    <message>
        <source>While you step, this shows the function of Vue&apos;s that does the same.</source>
        <translation>单步执行时，这里显示 Vue 中做同一件事的函数。</translation>
    </message>
</context>
<context>
    <name>vuescope::Workspace</name>
    <message>
        <source>This text was not saved when Vuescope last stopped, and has been recovered.</source>
        <translation>Vuescope 上次停止时此文本尚未保存，现已恢复。</translation>
    </message>
</context>
</TS>
