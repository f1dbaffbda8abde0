# Columns as stacks, and groups by a recursive search.
columns = $stdin.read.split.reverse.map(&:chars).transpose.map { |column| column - ['.'] }

def gather(columns, x, y, color, group)
  return group if x < 0 || y < 0 || x > 5 || columns[x][y] != color || group.include?([x, y])
  group << [x, y]
  [[1, 0], [-1, 0], [0, 1], [0, -1]].each { |dx, dy| gather(columns, x + dx, y + dy, color, group) }
  group
end

chain = 0
loop do
  left = columns.each_with_index.map do |column, x|
    column.select.with_index { |color, y| gather(columns, x, y, color, []).size < 4 }
  end
  break if left == columns
  columns = left
  chain += 1
end
puts chain
