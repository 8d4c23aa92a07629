@if ($a) <p a="{{ $b }}"> @else <p> @endif @{{ c }} {{-- d --}} <x-a :b="$c"/> <?php e ?> @verbatim {{ f }} @endverbatim
